// JAX's poisson is always float32.
#define IS_POISSON(job) BY_WIDTH(tr_is_poisson(job), false)

static void REAL(load_laws)(const tr_draws *draws, chunk_laws *laws) {
  const bool poisson = IS_POISSON(draws->job);
  REAL(tr_parameter)(draws, 0, laws->n.REAL(as));
  REAL(tr_parameter)(draws, poisson ? 0 : 1, laws->p.REAL(as));
  mask any_small = 0, all_small = -1;
  TR_EACH_VECTOR (i, draws->at.count) {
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

// The state of the draws that are still counting arrivals. Waits are geometric for a binomial, and
// exponential for a poisson (Knuth).
//
// With `by_products`, a poisson needs no logarithms: it multiplies -exp(rate) by the uniforms until that
// passes -1.
typedef struct {
  real elapsed[TR_ROW], limit[TR_ROW];
  real miss[TR_ROW];  // a binomial's -log(1 - q), or a poisson's exp(rate)
} REAL(clocks);

TR_INLINE void REAL(start_clocks)(const chunk_laws *laws, size_t count, bool poisson, bool has_one_law,
                                  bool by_products, REAL(clocks) * clocks) {
  real *miss = clocks->miss;
  const size_t distinct = has_one_law ? 1 : count;
  TR_EACH_VECTOR (i, distinct)
    VECTOR(miss + i) = poisson ? VECTOR(laws->n.REAL(as) + i) : -VECTOR(laws->q.REAL(as) + i);
  (poisson ? REAL(tr_exp) : REAL(tr_log1p))(miss, miss, distinct);
  TR_EACH_VECTOR (i, count) {
    const reals n = VECTOR(laws->n.REAL(as) + i);
    VECTOR(miss + i) = TR_ABS(VECTOR(miss + (has_one_law ? 0 : i)));
    const reals start = by_products ? -VECTOR(miss + i) : 0;
    // A poisson's limit is exclusive: adding a mask's -1 to the bits gives the float below.
    VECTOR(clocks->limit + i) = by_products ? -1 : poisson ? (reals)((mask)n + (n > 0)) : n;
    VECTOR(clocks->elapsed + i) = REALS(select)(MASK(load)(laws->is_small.REAL(as) + i), start, INFINITY);
  }
}

// Moves each clock on. Those within their limit are packed at the front, with their places, and listed in
// `running`; the rest have counted `arrivals`. Returns the least squared distances from a limit.
TR_INLINE reals REAL(advance_clocks)(REAL(clocks) * clocks, const real *steps, bool by_products,
                                     tr_lane_list *places, tr_lane_list *running, real arrivals, real *out) {
  // The lanes that pad the last vector stop at once, and write past the results.
  const size_t count = places->count;
  VECTOR(clocks->elapsed + count) = INFINITY;
  store_u32x4(places->lane + count, TR_LANES);

  // One reordering of a vector serves both lists, since that of the stopped places grows downwards.
  tr_row stopped;
  uint32_t *top = stopped + TR_ROW;
  size_t kept = 0;
  u32x4 first_lane = 0;
  reals nearest = 1;
  for (size_t i = 0; i < count; i += LANES, first_lane += LANES) {
    const reals before = VECTOR(clocks->elapsed + i), limit = VECTOR(clocks->limit + i);
    const reals time = by_products ? before * VECTOR(steps + i) : before - VECTOR(steps + i);
    nearest = REALS(at_most)(nearest, (time - limit) * (time - limit));
    const uint32_t arrived = MASK(set_lanes)(time <= limit), going = (uint32_t)__builtin_popcount(arrived);
    const u32x4 order = TR_SET_BITS[arrived], sorted = reordered(load_u32x4(places->lane + i), order);
    VECTOR(clocks->elapsed + kept) =
        BY_WIDTH((reals)reordered((u32x4)time, order), arrived & 1 ? time : time.yy);
    __builtin_memcpy(places->lane + kept, &sorted, LANES * sizeof *places->lane);
    store_u32x4(running->lane + kept, order + first_lane);
    store_u32x4(top - 4, sorted);
    kept += going;
    top -= LANES - going;
  }
  running->count = kept;
  for (; top < stopped + TR_ROW; top++) out[*top] = arrivals;
  return nearest;
}

// Fails, and returns false, if a product comes so near its limit that JAX's rounding could decide.
static bool REAL(count_arrivals)(const tr_draws *draws, const chunk_laws *laws, bool by_products, real *out) {
  const bool poisson = IS_POISSON(draws->job);
  const bool has_one_law = tr_has_one_law(draws->job);
  REAL(clocks) clocks;
  unsettled left;
  REAL(start_clocks)(laws, draws->at.count, poisson, has_one_law, by_products, &clocks);
  start_unsettled(&left, draws);
  for (uint32_t round = 0; round < MOST_ROUNDS; round++) {
    const size_t count = left.places.count;
    tr_keys keys;
    real steps[TR_ROW];
    split_unsettled(&left, draws, 2, poisson ? 1 : 0, &keys);
    REAL(tr_uniform)(&keys, &left.at, steps);
    if (!by_products) REAL(tr_log)(steps, steps, count);
    for (size_t i = 0; i < count && !poisson; i += LANES)
      VECTOR(steps + i) = TR_FLOOR(VECTOR(steps + i) / VECTOR(clocks.miss + i));

    tr_lane_list running;
    const reals nearest =
        REAL(advance_clocks)(&clocks, steps, by_products, &left.places, &running, (real)round, out);
    // Under a rate of 10, JAX's logarithms and our exponential err by 2e-6 in all, and each step by 6e-7.
    const real margin = (real)0x1p-20 * (real)(round + 4);
    if (by_products && MASK(set_lanes)(nearest < margin * margin)) return false;
    if (!tr_list_close(&running, count)) return true;
    keep_unsettled(&left, &running);
    if (!has_one_law && !by_products) {
      tr_gather(clocks.limit, sizeof(real), &running, clocks.limit);
      tr_gather(clocks.miss, sizeof(real), &running, clocks.miss);
    }
    tr_keys_advance(&left.keys, 2, poisson ? 0 : 1);
  }
  return false;
}

// Writes a chunk's results. `large` holds what rejection gave, where a mean is large.
static tr_status REAL(complete)(const tr_draws *draws, const chunk_laws *laws, const real_row *large,
                                void *out) {
  real counts[TR_ROW];
  const bool is_counted = !laws->has_small ||
                          (IS_POISSON(draws->job) && REAL(count_arrivals)(draws, laws, true, counts)) ||
                          REAL(count_arrivals)(draws, laws, false, counts);
  if (!is_counted) return TR_INVALID_ARGUMENT;
  const mask is_binomial = IS_POISSON(draws->job) ? 0 : -1;
  TR_EACH_VECTOR (i, draws->at.count) {
    const reals k = REALS(select)(MASK(load)(laws->is_small.REAL(as) + i), VECTOR(counts + i),
                                  VECTOR(large->REAL(as) + i));
    const mask counted_failures = is_binomial & (VECTOR(laws->p.REAL(as) + i) >= 0.5F);
    VECTOR(counts + i) = REALS(select)(counted_failures, TR_ABS(VECTOR(laws->n.REAL(as) + i) - k), k);
  }
  REAL(tr_store_reals)(counts, draws->at.count, draws->job->dtype, out);
  return TR_OK;
}
