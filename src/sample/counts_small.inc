// JAX's poisson is always float32.
#define IS_POISSON(request) BY_WIDTH(is_poisson(request), false)

static void REAL(load_laws)(const tr_draws *draws, chunk_laws *laws) {
  const bool poisson = IS_POISSON(draws->request);
  REAL(tr_parameter)(draws, 0, laws->n.REAL(as));
  REAL(tr_parameter)(draws, poisson ? 0 : 1, laws->p.REAL(as));
  mask any_small = 0, all_small = -1;
  TR_EACH_VECTOR (i, draws->at) {
    const reals n = VECTOR(laws->n.REAL(as) + i), p = VECTOR(laws->p.REAL(as) + i);
    const reals q = TR_ABS(REALS(at_most)(p, 1 - p));
    const mask is_small = poisson ? n < TR_SMALL_MEAN : n * q <= TR_SMALL_MEAN;
    const reals whole_n = poisson ? n : TR_FLOOR(n);
    VECTOR(laws->n.REAL(as) + i) = whole_n;
    VECTOR(laws->q.REAL(as) + i) = q;
    VECTOR(laws->tried_n.REAL(as) + i) = REALS(select)(is_small, poisson ? 1e5F : 1e4F, whole_n);
    VECTOR(laws->tried_q.REAL(as) + i) = REALS(select)(is_small, 0.5F, q);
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
// With `by_products`, a poisson needs no logarithms: it multiplies -exp(rate) by the uniforms until that
// passes -1. This fails, and returns false, if a product comes so near that JAX's rounding could decide.
static bool REAL(count_arrivals)(const tr_draws *draws, const chunk_laws *laws, bool by_products, real *out) {
  const bool poisson = IS_POISSON(draws->request);
  const tr_request *request = draws->request;
  const bool has_one_law = tr_parameters_are_constant(request, poisson ? 1 : 2);
  real limit[ROW], elapsed[ROW];
  real miss[ROW];  // a binomial's -log(1 - q), or a poisson's exp(rate)
  const size_t law_count = has_one_law ? 1 : draws->at.count;
  for (size_t i = 0; i < law_count; i += LANES)
    VECTOR(miss + i) = poisson ? VECTOR(laws->n.REAL(as) + i) : -VECTOR(laws->q.REAL(as) + i);
  (poisson ? REAL(tr_exp) : REAL(tr_log1p))(miss, miss, law_count);
  TR_EACH_VECTOR (i, draws->at) {
    const reals n = VECTOR(laws->n.REAL(as) + i);
    VECTOR(miss + i) = TR_ABS(VECTOR(miss + (has_one_law ? 0 : i)));
    const reals start = by_products ? -VECTOR(miss + i) : 0;
    // A poisson's limit is exclusive: adding a mask's -1 to the bits gives the float below.
    VECTOR(limit + i) = by_products ? -1 : poisson ? (reals)((mask)n + (n > 0)) : n;
    VECTOR(elapsed + i) = REALS(select)(MASK(load)(laws->is_small.REAL(as) + i), start, __builtin_inff());
  }

  unsettled left;
  tr_keys keys;
  start_unsettled(&left, draws);
  for (uint32_t round = 0; round < MOST_ROUNDS; round++) {
    const size_t count = left.places.count;
    uint32_t *places = left.places.lane;
    // The lanes that pad the last vector stop at once, and write past the results.
    VECTOR(elapsed + count) = __builtin_inff();
    store_u32x4(places + count, TR_LANES);

    real drawn[ROW];
    split_unsettled(&left, draws, poisson ? 1 : 0, &keys);
    REAL(tr_uniform)(&keys, &left.at, drawn);
    if (!by_products) REAL(tr_log)(drawn, drawn, count);
    for (size_t i = 0; i < count && !poisson; i += LANES)
      VECTOR(drawn + i) = TR_FLOOR(VECTOR(drawn + i) / VECTOR(miss + i));

    // Each vector is sorted: draws that go on are packed at the front, and the places of the rest are
    // stacked.
    tr_row stopped;
    uint32_t *top = stopped + TR_ROW;
    tr_lane_list running;
    size_t kept = 0;
    u32x4 first_lane = 0;
    reals nearest = 1;
    for (size_t i = 0; i < count; i += LANES) {
      const reals last = VECTOR(limit + i);
      const reals time =
          by_products ? VECTOR(elapsed + i) * VECTOR(drawn + i) : VECTOR(elapsed + i) - VECTOR(drawn + i);
      nearest = REALS(at_most)(nearest, (time - last) * (time - last));
      const uint32_t arrived = MASK(set_lanes)(time <= last), going = (uint32_t)__builtin_popcount(arrived);
      const u32x4 order = TR_SET_BITS[arrived], sorted = reordered(load_u32x4(places + i), order);
      VECTOR(elapsed + kept) = BY_WIDTH((reals)reordered((u32x4)time, order), arrived & 1 ? time : time.yy);
      __builtin_memcpy(places + kept, &sorted, LANES * sizeof *places);
      store_u32x4(running.lane + kept, order + first_lane);
      first_lane += LANES;
      store_u32x4(top - 4, sorted);
      kept += going;
      top -= LANES - going;
    }
    // Under a rate of 10, JAX's logarithms and our exponential err by 2e-6 in all, and each step by 6e-7.
    const real margin = (real)0x1p-20 * (real)(round + 4);
    if (by_products && MASK(set_lanes)(nearest < margin * margin)) return false;
    for (; top < stopped + TR_ROW; top++) out[*top] = (real)round;
    running.count = kept;
    if (!tr_list_close(&running, count)) return true;
    keep_unsettled(&left, &running);
    if (!has_one_law && !by_products) {
      tr_gather(limit, sizeof(real), &running, limit);
      tr_gather(miss, sizeof(real), &running, miss);
    }
    tr_keys_advance(&left.keys, 2, poisson ? 0 : 1);
  }
  return false;
}

// Writes a chunk's results. `large` holds what rejection gave, where a mean is large.
static tr_status REAL(complete)(const tr_draws *draws, const chunk_laws *laws, const real_row *large,
                                void *out) {
  real counts[ROW];
  const bool is_counted = !laws->has_small ||
                          (IS_POISSON(draws->request) && REAL(count_arrivals)(draws, laws, true, counts)) ||
                          REAL(count_arrivals)(draws, laws, false, counts);
  if (!is_counted) return TR_INVALID_ARGUMENT;
  const mask is_binomial = IS_POISSON(draws->request) ? 0 : -1;
  TR_EACH_VECTOR (i, draws->at) {
    const reals k = REALS(select)(MASK(load)(laws->is_small.REAL(as) + i), VECTOR(counts + i),
                                  VECTOR(large->REAL(as) + i));
    const mask counted_failures = is_binomial & (VECTOR(laws->p.REAL(as) + i) >= 0.5F);
    VECTOR(counts + i) = REALS(select)(counted_failures, TR_ABS(VECTOR(laws->n.REAL(as) + i) - k), k);
  }
  REAL(tr_store_reals)(counts, draws->at.count, draws->request->dtype, out);
  return TR_OK;
}
