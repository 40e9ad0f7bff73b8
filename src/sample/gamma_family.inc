TR_NOINLINE static void REAL(scale)(const real *values, real factor, real *out, size_t count) {
  TR_EACH_VECTOR (i, count) VECTOR(out + i) = VECTOR(values + i) * factor;
}

static void REAL(chisquare)(const tr_keys *keys, const tr_positions *at, const real *df, real *out) {
  real half[ROW];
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
  TR_EACH_VECTOR (i, at->count) VECTOR(lesser + i) = -TR_ABS(VECTOR(out + i) - VECTOR(a + i));
  REAL(tr_exp)(lesser, lesser, at->count);
  TR_EACH_VECTOR (i, at->count) {
    VECTOR(out + i) =
        REALS(select)(VECTOR(out + i) >= VECTOR(a + i), 1, VECTOR(lesser + i)) / (1 + VECTOR(lesser + i));
  }
}

static void REAL(fisher)(const tr_keys keys[2], const tr_positions *at, const real *dfnum, const real *dfden,
                         real *out) {
  REAL(chisquare)(&keys[1], at, dfnum, out);
  real below[ROW];
  REAL(chisquare)(&keys[0], at, dfden, below);
  TR_EACH_VECTOR (i, at->count)
    VECTOR(out + i) = VECTOR(out + i) / VECTOR(dfnum + i) / (VECTOR(below + i) / VECTOR(dfden + i));
}

static void REAL(student)(const tr_keys keys[2], const tr_positions *at, real *df, real *out) {
  REAL(scale)(df, (real)0.5, df, at->count);
  real gammas[ROW];
  REAL(tr_gamma)(&keys[1], at, df, gammas);
  REAL(tr_normal)(&keys[0], at, out);
  TR_EACH_VECTOR (i, at->count) VECTOR(out + i) *= REALS(sqrt)(VECTOR(df + i) / VECTOR(gammas + i));
}

static void REAL(generalized_normal)(const tr_request *request, const tr_keys keys[2], const tr_positions *at,
                                     real *p, real *out) {
  TR_EACH_VECTOR (i, at->count) VECTOR(p + i) = 1 / VECTOR(p + i);
  REAL(tr_gamma)(&keys[0], at, p, out);
  REAL(tr_pow)(out, p, out, at->count);
  REAL(tr_apply_random_signs)(&keys[1], at, request->x64 || sizeof(real) == 8, out);
}

static void REAL(gamma_family)(const tr_draws *draws, real *out) {
  const tr_request *request = draws->request;
  const tr_positions *at = &draws->at;
  real first[ROW], second[ROW];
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
