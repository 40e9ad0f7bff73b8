// Completes a chunk. `large` holds what rejection gave. It may be NULL if draws do not depend on one another.
static tr_status REAL(finish)(const tr_draws *draws, const real *large, void *out) {
  REAL(laws) laws;
  real counts[TR_ROW], lone[TR_ROW];
  REAL(load_laws)(draws, &laws);
  if (laws.has_large && !large) {
    if (draws->at.total != 1) return TR_INVALID_ARGUMENT;
    TR_TRY(REAL(first_accepted)(draws, lone));
    large = lone;
  }
  if (laws.has_small) TR_TRY(REAL(count_arrivals)(draws, &laws, counts));
  TR_EACH_VECTOR (i, draws->at) {
    reals k = VECTOR(counts + i);
    if (large) k = REALS(select)(MASK(load)(laws.is_small + i), k, VECTOR(large + i));
    if (!IS_POISSON(draws->request))
      k = REALS(select)(VECTOR(laws.p + i) < 0.5F, k, TR_ABS(VECTOR(laws.n + i) - k));
    VECTOR(counts + i) = k;
  }
  REAL(tr_store_reals)(counts, draws->at.count, draws->request->dtype, out);
  return TR_OK;
}

static tr_status REAL(counts)(const tr_draws *whole, void *out) {
  chunk part;
  REAL(laws) laws;
  laws.has_large = false;
  for (uint64_t first = 0; !laws.has_large && whole->at.total > 1 && find_chunk(&part, whole, first);
       first += TR_LANES) {
    REAL(load_laws)(&part.draws, &laws);
  }
  real *large = laws.has_large ? tr_alloc_array(whole->at.total, sizeof(real)) : NULL;
  if (laws.has_large && !large) return TR_NO_MEMORY;
  tr_status status = large ? REAL(reject_whole)(whole, large) : TR_OK;
  const size_t bytes = tr_dtype_bytes(whole->request->dtype);
  for (uint64_t first = 0; status == TR_OK && find_chunk(&part, whole, first); first += TR_LANES) {
    status = REAL(finish)(&part.draws, large ? large + first : NULL, (char *)out + first * bytes);
  }
  tr_free(large);
  return status;
}

// Each category's probability given that no earlier one came up, as ratios[category * rows + row].
// A row of `p` has `given` values: one for each category, or one for all.
static void REAL(conditional_ratios)(const real *p, size_t rows, size_t given, size_t categories, real *tails,
                                     real *ratios) {
  for (size_t row = 0; row < rows; row++, p += given) {
    for (size_t c = 0; c < categories; c++) tails[c] = p[c % given];
    REAL(tr_suffix_sums)(tails, categories);
    for (size_t c = 0; c < categories; c++)
      ratios[c * rows + row] = tails[c] > 0 ? TR_MIN(p[c % given] / tails[c], 1) : 0;
  }
}

// A binomial for each category in turn, of the trials that are left.
static tr_status REAL(multinomial)(const tr_draws *whole, void *out) {
  const tr_request *request = whole->request;
  const tr_shape *p_shape = &request->parameters[1].shape;
  const size_t categories = (size_t)request->axes[request->rank - 1].length;
  if (p_shape->rank == 0) return TR_INVALID_ARGUMENT;
  const size_t given = p_shape->dims[p_shape->rank - 1];
  const size_t total = (size_t)whole->at.total, count = total / categories;
  const size_t rows = (size_t)tr_shape_size(p_shape) / given;
  real *const counts =
      tr_alloc_array((uint64_t)total + (rows + 1) * categories + 2 * (count + 4ULL), sizeof(real));
  if (!counts) return TR_NO_MEMORY;
  real *const ratios = counts + total, *const tails = ratios + rows * categories;
  real *const trials = tails + categories, *const column = trials + count + 4;
  REAL(conditional_ratios)(request->parameters[1].data, rows, given, categories, tails, ratios);

  // The request for one category, whose last axis has length 1.
  tr_request binomial = *request;
  tr_keys key;
  const tr_draws draws = {&binomial, &key, {.total = count}};
  binomial.dtype = BY_WIDTH(TR_FLOAT32, TR_FLOAT64);
  binomial.axes[request->rank - 1].length = 1;
  binomial.parameters[1].shape.dims[p_shape->rank - 1] = 1;
  chunk part;
  for (uint64_t first = 0; find_chunk(&part, &draws, first); first += TR_LANES) {
    REAL(tr_parameter)(&part.draws, 0, trials + first);
  }
  binomial.parameters[0] = (tr_parameter){trials, {.rank = request->rank}};
  for (uint32_t a = 0; a < request->rank; a++)
    binomial.parameters[0].shape.dims[a] = (uint32_t)binomial.axes[a].length;

  tr_status status = TR_OK;
  for (size_t c = 0; c < categories && status == TR_OK; c++) {
    tr_keys_split(whole->keys, categories, c, &key);
    binomial.parameters[1].data = ratios + c * rows;
    status = REAL(counts)(&draws, column);
    for (size_t i = 0; i < count; i++) {
      counts[i * categories + c] = column[i];
      trials[i] -= column[i];
    }
  }
  if (status == TR_OK) REAL(tr_store_reals)(counts, total, request->dtype, out);
  tr_free(counts);
  return status;
}
