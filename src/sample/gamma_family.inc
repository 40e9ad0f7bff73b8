TR_NOINLINE static void REAL(scale)(const real *values, real factor, real *out, size_t count) {
  for (size_t i = 0; i < count; i += LANES) VECTOR(out + i) = VECTOR(values + i) * factor;
}

static void REAL(apply_random_signs)(const tr_request *request, const tr_keys *keys, const tr_positions *at,
                                     real *values) {
  tr_row signs;
  tr_random_signs(keys, at, request->x64 || sizeof(real) == 8, signs);
  TR_EACH_VECTOR (i, *at) {
    const i32x4 is_negative = load_i32x4(signs + i) < 0;
    VECTOR(values + i) =
        REALS(select)((mask)BY_WIDTH(is_negative, is_negative.xxyy), -VECTOR(values + i), VECTOR(values + i));
  }
}

static void REAL(chisquare)(const tr_keys *keys, const tr_positions *at, const real *df, real *out) {
  real half[TR_ROW];
  REAL(scale)(df, (real)0.5, half, at->count);
  REAL(tr_loggamma)(keys, at, half, out);
  REAL(tr_exp)(out, out, at->count);
  REAL(scale)(out, 2, out, at->count);
}

// In the next four, `keys` holds both halves of a split, and the parameters' buffers may be overwritten.

// a / (a + b), with both scaled so that the greater is 1.
static void REAL(beta)(const tr_keys keys[2], const tr_positions *at, real *a, real *b, real *out) {
  REAL(tr_loggamma)(&keys[0], at, a, out);
  REAL(tr_loggamma)(&keys[1], at, b, a);
  real *lesser = b;
  TR_EACH_VECTOR (i, *at) VECTOR(lesser + i) = -TR_ABS(VECTOR(out + i) - VECTOR(a + i));
  REAL(tr_exp)(lesser, lesser, at->count);
  TR_EACH_VECTOR (i, *at) {
    VECTOR(out + i) =
        REALS(select)(VECTOR(out + i) >= VECTOR(a + i), 1, VECTOR(lesser + i)) / (1 + VECTOR(lesser + i));
  }
}

static void REAL(fisher)(const tr_keys keys[2], const tr_positions *at, const real *dfnum, const real *dfden,
                         real *out) {
  REAL(chisquare)(&keys[1], at, dfnum, out);
  real below[TR_ROW];
  REAL(chisquare)(&keys[0], at, dfden, below);
  TR_EACH_VECTOR (i, *at)
    VECTOR(out + i) = VECTOR(out + i) / VECTOR(dfnum + i) / (VECTOR(below + i) / VECTOR(dfden + i));
}

static void REAL(student)(const tr_keys keys[2], const tr_positions *at, real *df, real *out) {
  REAL(scale)(df, (real)0.5, df, at->count);
  real gammas[TR_ROW];
  REAL(tr_gamma)(&keys[1], at, df, gammas);
  REAL(tr_normal)(&keys[0], at, out);
  TR_EACH_VECTOR (i, *at) VECTOR(out + i) *= REALS(sqrt)(VECTOR(df + i) / VECTOR(gammas + i));
}

static void REAL(generalized_normal)(const tr_request *request, const tr_keys keys[2], const tr_positions *at,
                                     real *p, real *out) {
  TR_EACH_VECTOR (i, *at) VECTOR(p + i) = 1 / VECTOR(p + i);
  REAL(tr_gamma)(&keys[0], at, p, out);
  REAL(tr_pow)(out, p, out, at->count);
  REAL(apply_random_signs)(request, &keys[1], at, out);
}

static void REAL(gamma_family)(const tr_draws *draws, real *out) {
  const tr_request *request = draws->request;
  const tr_positions *at = &draws->at;
  real first[TR_ROW], second[TR_ROW];
  REAL(tr_parameter)(draws, 0, first);
  if (request->parameters[1].data) REAL(tr_parameter)(draws, 1, second);
  if (request->sampler == TR_SAMPLER_GAMMA) return REAL(tr_gamma)(draws->keys, at, first, out);
  if (request->sampler == TR_SAMPLER_LOGGAMMA) return REAL(tr_loggamma)(draws->keys, at, first, out);
  if (request->sampler == TR_SAMPLER_CHISQUARE) return REAL(chisquare)(draws->keys, at, first, out);

  tr_keys halves[2];
  for (uint32_t half = 0; half < 2; half++) tr_keys_split(draws->keys, 2, half, &halves[half]);
  if (request->sampler == TR_SAMPLER_BETA) return REAL(beta)(halves, at, first, second, out);
  if (request->sampler == TR_SAMPLER_F) return REAL(fisher)(halves, at, first, second, out);
  if (request->sampler == TR_SAMPLER_T) return REAL(student)(halves, at, first, out);
  REAL(generalized_normal)(request, halves, at, first, out);
}

// Divides each row of `values` by its sum, plus its entry in `extra` if there is one.
static void REAL(normalize_rows)(const real *values, size_t rows, size_t width, const real *extra,
                                 real *out) {
  for (size_t row = 0; row < rows; row++, values += width, out += width) {
    double sum = extra ? extra[row] : 0;
    for (size_t j = 0; j < width; j++) sum += values[j];
    for (size_t j = 0; j < width; j++) out[j] = values[j] / (real)sum;
  }
}

// A softmax of loggamma draws, so that small alphas do not leave 0 / 0.
static tr_status REAL(dirichlet)(const tr_draws *draws, real *out) {
  const size_t count = draws->at.count, width = draws->request->width;
  const real *alphas = draws->request->parameters[0].data;
  real *values = tr_components_alloc(count, width, sizeof(real));
  if (!values) return TR_NO_MEMORY;
  uint32_t rows[TR_LANES];
  tr_parameter_indices(draws->request, 0, &draws->at, rows);
  for (size_t i = 0; i < count; i++) {
    for (size_t j = 0; j < width; j++) values[i * width + j] = alphas[rows[i] * width + j];
  }
  tr_components walk;
  for (tr_components_start(&walk, draws->keys, &draws->at, width, 1); tr_components_next(&walk);) {
    real logs[TR_ROW];
    REAL(tr_loggamma)(walk.keys, &walk.at, values + walk.done, logs);
    __builtin_memcpy(values + walk.done, logs, walk.at.count * sizeof(real));
  }
  for (real *row = values; row < values + count * width; row += width) {
    reals greatest = -INFINITY;
    for (size_t j = 0; j < width; j++) greatest = REALS(at_least)(greatest, row[j]);
    for (size_t j = 0; j < width; j++) row[j] -= greatest.x;
  }
  REAL(tr_exp)(values, values, count * width);
  REAL(normalize_rows)(values, count, width, NULL, out);
  tr_free(values);
  return TR_OK;
}

// Barthe et al., "A probabilistic approach to the geometry of the l_p^n-ball", 2005. The p-th powers of the
// generalised normals are gamma draws, so the one root is taken last.
static tr_status REAL(ball)(const tr_draws *draws, real *out) {
  const size_t count = draws->at.count, width = draws->request->width;
  real *values = tr_components_alloc(count, width, sizeof(real));
  if (!values) return TR_NO_MEMORY;
  real inverse[TR_ROW], slack[TR_ROW];
  const reals inverse_p = 1 / *(const real *)draws->request->parameters[0].data;
  for (size_t i = 0; i < TR_LANES; i += LANES) VECTOR(inverse + i) = inverse_p;
  tr_keys normal_keys, keys;
  tr_keys_split(draws->keys, 2, 0, &normal_keys);
  tr_keys_split(draws->keys, 2, 1, &keys);
  REAL(tr_exponential)(&keys, &draws->at, slack);

  tr_components walk;
  tr_keys_split(&normal_keys, 2, 0, &keys);
  for (tr_components_start(&walk, &keys, &draws->at, width, 1); tr_components_next(&walk);) {
    REAL(tr_gamma)(walk.keys, &walk.at, inverse, values + walk.done);
  }
  REAL(normalize_rows)(values, count, width, slack, values);
  tr_keys_split(&normal_keys, 2, 1, &keys);
  for (tr_components_start(&walk, &keys, &draws->at, width, 1); tr_components_next(&walk);) {
    REAL(tr_pow)(values + walk.done, inverse, values + walk.done, walk.at.count);
    REAL(apply_random_signs)(draws->request, walk.keys, &walk.at, values + walk.done);
  }
  __builtin_memcpy(out, values, count * width * sizeof(real));
  tr_free(values);
  return TR_OK;
}
