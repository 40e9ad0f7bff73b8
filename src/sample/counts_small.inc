// JAX's poisson is always float32.
#define IS_POISSON(request) BY_WIDTH(is_poisson(request), false)

// A chunk's parameters. A binomial counts whichever of successes and failures is rarer, with probability q.
typedef struct {
  real n[TR_ROW], p[TR_ROW], q[TR_ROW];
  word is_small[TR_ROW];  // a mask
  bool has_small, has_large;
} REAL(laws);

static void REAL(load_laws)(const tr_draws *draws, REAL(laws) * laws) {
  const bool poisson = IS_POISSON(draws->request);
  REAL(tr_parameter)(draws, 0, laws->n);
  REAL(tr_parameter)(draws, poisson ? 0 : 1, laws->p);
  mask any_small = 0, all_small = -1;
  TR_EACH_VECTOR (i, draws->at) {
    const reals n = VECTOR(laws->n + i), p = VECTOR(laws->p + i);
    const reals q = TR_ABS(REALS(at_most)(p, 1 - p));
    const mask is_small = poisson ? n < TR_SMALL_MEAN : n * q <= TR_SMALL_MEAN;
    VECTOR(laws->n + i) = poisson ? n : TR_FLOOR(n);
    VECTOR(laws->q + i) = q;
    MASK(store)(laws->is_small + i, is_small);
    any_small |= is_small;
    all_small &= is_small;
  }
  laws->has_small = MASK(set_lanes)(any_small) != 0;
  laws->has_large = MASK(set_lanes)(~all_small) != 0;
}

// Counts the arrivals before a limit. Waits are exponential for a poisson (Knuth), and geometric for a
// binomial.
static tr_status REAL(count_arrivals)(const tr_draws *draws, const REAL(laws) * laws, real *out) {
  const bool poisson = IS_POISSON(draws->request);
  real limit[TR_ROW], log_miss[TR_ROW], elapsed[TR_ROW], arrivals[TR_ROW];
  TR_EACH_VECTOR (i, draws->at) {
    const reals n = VECTOR(laws->n + i);
    // A poisson's limit is exclusive: adding a mask's -1 to the bits gives the float below.
    const reals last = poisson ? (reals)((mask)n + (n > 0)) : n;
    VECTOR(limit + i) = REALS(select)(MASK(load)(laws->is_small + i), last, -1);
    VECTOR(log_miss + i) = -VECTOR(laws->q + i);
    VECTOR(elapsed + i) = 0;
    VECTOR(arrivals + i) = 0;
  }
  if (!poisson) REAL(tr_log1p)(log_miss, log_miss, draws->at.count);

  unsettled left;
  tr_keys keys;
  start_unsettled(&left, draws);
  for (uint32_t round = 0; round < MOST_ROUNDS; round++) {
    const size_t count = left.places.count;
    real log_u[TR_ROW];
    tr_keys_split(&left.keys, 2, poisson ? 1 : 0, &keys);
    REAL(tr_uniform)(&keys, &left.at, log_u);
    REAL(tr_log)(log_u, log_u, count);
    tr_lane_list running;
    running.count = 0;
    for (size_t i = 0; i < count; i += LANES) {
      reals wait = -VECTOR(log_u + i);
      if (!poisson) wait = -TR_FLOOR(-wait / TR_ABS(VECTOR(log_miss + i)));
      const reals time = VECTOR(elapsed + i) + wait;
      const mask has_arrived = time <= VECTOR(limit + i);
      VECTOR(elapsed + i) = time;
      VECTOR(arrivals + i) = VECTOR(arrivals + i) + REALS(select)(has_arrived, 1, 0);
      tr_list_append(&running, i, MASK(set_lanes)(has_arrived));
    }
    tr_list_close(&running, count);
    // Packing costs about half a round, so it waits until enough lanes are idle.
    if (4 * running.count <= 3 * count) {
      tr_scatter(arrivals, sizeof(real), &left.places, out);
      if (!keep_unsettled(&left, &running)) return TR_OK;
      real *const state[] = {limit, elapsed, arrivals, log_miss};
      for (size_t s = 0; s < (poisson ? 3 : 4); s++) tr_gather(state[s], sizeof(real), &running, state[s]);
    }
    tr_keys_advance(&left.keys, 2, poisson ? 0 : 1);
  }
  return TR_INVALID_ARGUMENT;
}
