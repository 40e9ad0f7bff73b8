// JAX's poisson is always float32.
#define IS_POISSON(request) BY_WIDTH(is_poisson(request), false)

// Draws of small mean take part in rejection too, `with_stand_ins` for their parameters.
static void REAL(load_laws)(const tr_draws *draws, bool with_stand_ins, chunk_laws *laws) {
  const bool poisson = IS_POISSON(draws->request);
  REAL(tr_parameter)(draws, 0, laws->n.REAL(as));
  REAL(tr_parameter)(draws, poisson ? 0 : 1, laws->p.REAL(as));
  mask any_small = 0, all_small = -1;
  TR_EACH_VECTOR (i, draws->at) {
    const reals n = VECTOR(laws->n.REAL(as) + i), p = VECTOR(laws->p.REAL(as) + i);
    const reals q = TR_ABS(REALS(at_most)(p, 1 - p));
    const mask is_small = poisson ? n < TR_SMALL_MEAN : n * q <= TR_SMALL_MEAN;
    const mask stands_in = with_stand_ins ? is_small : 0;
    VECTOR(laws->n.REAL(as) + i) = REALS(select)(stands_in, poisson ? 1e5F : 1e4F, poisson ? n : TR_FLOOR(n));
    VECTOR(laws->q.REAL(as) + i) = REALS(select)(stands_in, 0.5F, q);
    MASK(store)(laws->is_small.REAL(as) + i, is_small);
    any_small |= is_small;
    all_small &= is_small;
  }
  laws->has_small = MASK(set_lanes)(any_small) != 0;
  laws->has_large = MASK(set_lanes)(~all_small) != 0;
}

// Counts the arrivals before a limit. Waits are geometric for a binomial, and exponential for a poisson
// (Knuth).
//
// With `by_products`, a poisson needs no logarithms: it multiplies the uniforms, and holds minus their
// product against -exp(-rate). That fails, and returns false, if a product comes so near that JAX's rounding
// could decide.
static bool REAL(count_arrivals)(const tr_draws *draws, const chunk_laws *laws, bool by_products, real *out) {
  const bool poisson = IS_POISSON(draws->request);
  real limit[TR_ROW], elapsed[TR_ROW], arrivals[TR_ROW];
  real miss[TR_ROW];  // a binomial's log(1 - q), or a poisson's exp(-rate)
  TR_EACH_VECTOR (i, draws->at) VECTOR(miss + i) = -VECTOR((poisson ? &laws->n : &laws->q)->REAL(as) + i);
  const bool has_one_miss = tr_parameter_is_constant(draws->request, poisson ? 0 : 1);
  (poisson ? REAL(tr_exp) : REAL(tr_log1p))(miss, miss, has_one_miss ? 1 : draws->at.count);
  TR_EACH_VECTOR (i, draws->at) {
    const reals n = VECTOR(laws->n.REAL(as) + i);
    VECTOR(miss + i) = has_one_miss ? miss[0] : VECTOR(miss + i);
    // A poisson's limit is exclusive: adding a mask's -1 to the bits gives the float below.
    const reals last = by_products ? -VECTOR(miss + i) : poisson ? (reals)((mask)n + (n > 0)) : n;
    VECTOR(limit + i) = REALS(select)(MASK(load)(laws->is_small.REAL(as) + i), last, -2);
    VECTOR(elapsed + i) = by_products ? -1 : 0;
    VECTOR(arrivals + i) = 0;
  }

  unsettled left;
  tr_keys keys;
  start_unsettled(&left, draws);
  for (uint32_t round = 0; round < MOST_ROUNDS; round++) {
    const size_t count = left.places.count;
    real drawn[TR_ROW];
    tr_keys_split(&left.keys, 2, poisson ? 1 : 0, &keys);
    REAL(tr_uniform)(&keys, &left.at, drawn);
    if (!by_products) REAL(tr_log)(drawn, drawn, count);
    // Under a rate of 10, JAX's logarithms and our exponential err by 2e-6 in all, and each step by 6e-7.
    const real margin = by_products ? (real)0x1p-20 * (real)(round + 4) : 0;
    mask is_near = 0;
    tr_lane_list running;
    running.count = 0;
    for (size_t i = 0; i < count; i += LANES) {
      reals time = VECTOR(elapsed + i), x = VECTOR(drawn + i);
      if (!poisson) x = TR_FLOOR(x / TR_ABS(VECTOR(miss + i)));
      time = by_products ? time * x : time - x;
      const reals last = VECTOR(limit + i);
      const mask has_arrived = time <= last;
      is_near |= TR_ABS(time - last) < -last * margin;
      VECTOR(elapsed + i) = time;
      VECTOR(arrivals + i) += REALS(select)(has_arrived, 1, 0);
      tr_list_append(&running, i, MASK(set_lanes)(has_arrived));
    }
    if (by_products && MASK(set_lanes)(is_near)) return false;
    tr_list_close(&running, count);
    // Packing costs about half a round, so it waits until enough lanes are idle.
    if (4 * running.count <= 3 * count) {
      tr_scatter(arrivals, sizeof(real), &left.places, out);
      if (!keep_unsettled(&left, &running)) return true;
      real *const state[] = {limit, elapsed, arrivals, miss};
      for (size_t s = 0; s < (poisson ? 3 : 4); s++) tr_gather(state[s], sizeof(real), &running, state[s]);
    }
    tr_keys_advance(&left.keys, 2, poisson ? 0 : 1);
  }
  return false;
}

// Writes a chunk's results. `large` holds what rejection gave, or is NULL if every mean is small.
static tr_status REAL(complete)(const tr_draws *draws, const chunk_laws *laws, const void *large, void *out) {
  real counts[TR_ROW];
  const bool is_counted = !laws->has_small ||
                          (IS_POISSON(draws->request) && REAL(count_arrivals)(draws, laws, true, counts)) ||
                          REAL(count_arrivals)(draws, laws, false, counts);
  if (!is_counted) return TR_INVALID_ARGUMENT;
  const mask is_binomial = IS_POISSON(draws->request) ? 0 : -1;
  const real *accepted = large ? large : counts;
  TR_EACH_VECTOR (i, draws->at) {
    const reals k =
        REALS(select)(MASK(load)(laws->is_small.REAL(as) + i), VECTOR(counts + i), VECTOR(accepted + i));
    const mask counted_failures = is_binomial & (VECTOR(laws->p.REAL(as) + i) >= 0.5F);
    VECTOR(counts + i) = REALS(select)(counted_failures, TR_ABS(VECTOR(laws->n.REAL(as) + i) - k), k);
  }
  REAL(tr_store_reals)(counts, draws->at.count, draws->request->dtype, out);
  return TR_OK;
}
