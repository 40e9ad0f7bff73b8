// The method's d. It needs alpha >= 1, so a smaller one is raised by 1 and its draws are boosted down
// afterwards.
TR_INLINE reals REAL(offset_shape)(const real *alpha) {
  const reals value = VECTOR(alpha);
  return REALS(select)(value >= 1, value, value + 1) - (real)(1.0 / 3);
}

// Normals x for which v = 1 + spread x is positive, and those v. Uses up `keys`.
static void REAL(propose)(tr_keys *keys, const real *spread, real *x, real *v) {
  const size_t count = keys->count;
  tr_lane_list places, again;
  tr_list_all(&places, count);
  for (;;) {
    tr_keys normal_keys;
    real fresh[TR_ROW];
    const tr_positions scalars = tr_scalars(places.count);
    tr_keys_split(keys, 2, 1, &normal_keys);
    REAL(tr_normal)(&normal_keys, &scalars, places.count == count ? x : fresh);
    if (places.count < count) tr_scatter(fresh, sizeof(real), &places, x);

    uint32_t any_low = 0;
    TR_EACH_VECTOR (i, count) {
      const reals root = REALS(multiply_add)(VECTOR(x + i), VECTOR(spread + i), 1);
      VECTOR(v + i) = root;
      any_low |= MASK(set_lanes)(root <= 0);
    }
    if (!any_low) return;
    again.count = 0;
    for (size_t i = 0; i < places.count; i++) {
      if (v[places.lane[i]] <= 0) again.lane[again.count++] = (uint32_t)i;
    }
    if (!tr_list_close(&again, places.count)) return;
    tr_list_keep(&places, &again);
    tr_keys_gather(keys, &again, keys);
    tr_keys_advance(keys, 2, 0);
  }
}

// One attempt for each key: writes the candidates v^3, and lists those that are turned down.
static void REAL(attempt)(const tr_keys *keys, real *d, real *cube, tr_lane_list *rejected) {
  const size_t count = keys->count;
  const tr_positions scalars = tr_scalars(count);
  real spread[TR_ROW], x[TR_ROW], u[TR_ROW];
  tr_keys child;
  TR_EACH_VECTOR (i, count) {
    VECTOR(spread + i) = (real)(1.0 / 3) * (1 / REALS(sqrt)(VECTOR(d + i)));
  }
  tr_keys_split(keys, 3, 1, &child);
  REAL(propose)(&child, spread, x, cube);
  tr_keys_split(keys, 3, 2, &child);
  REAL(tr_uniform)(&child, &scalars, u);

  // This squeeze spares nine lanes in ten the logarithms.
  rejected->count = 0;
  TR_EACH_VECTOR (i, count) {
    const reals v = VECTOR(cube + i), square = VECTOR(x + i) * VECTOR(x + i);
    VECTOR(cube + i) = v * v * v;
    tr_list_append(rejected, i, MASK(set_lanes)(VECTOR(u + i) >= 1 - square * square * (real)0.0331));
  }
  if (!tr_list_close(rejected, count)) return;

  const size_t doubtful = rejected->count;
  real doubtful_cube[TR_ROW], log_cube[TR_ROW];
  tr_gather(d, sizeof(real), rejected, d);
  tr_gather(x, sizeof(real), rejected, x);
  tr_gather(u, sizeof(real), rejected, u);
  tr_gather(cube, sizeof(real), rejected, doubtful_cube);
  REAL(tr_log)(u, u, doubtful);
  REAL(tr_log)(doubtful_cube, log_cube, doubtful);
  tr_lane_list failed;
  failed.count = 0;
  TR_EACH_VECTOR (i, doubtful) {
    const reals half_square = VECTOR(x + i) * VECTOR(x + i) * (real)0.5;
    const reals gap = (1 - VECTOR(doubtful_cube + i)) + VECTOR(log_cube + i);
    tr_list_append(&failed, i, MASK(set_lanes)(VECTOR(u + i) >= half_square + VECTOR(d + i) * gap));
  }
  tr_list_close(&failed, doubtful);
  tr_list_keep(rejected, &failed);
}

// Writes each element's accepted v^3. Returns whether any alpha is below 1, and if so writes the boosts'
// keys.
static bool REAL(accepted_cubes)(const tr_keys *keys, const tr_positions *at, const real *alpha, real *out,
                                 tr_keys *boost_keys) {
  tr_keys own, loop;
  tr_keys_split_at(keys, at, &own);
  tr_keys_split(&own, 2, 0, &loop);
  tr_lane_list places, rejected;
  tr_list_all(&places, at->count);
  uint32_t any_small = 0;
  for (;;) {
    real d[TR_ROW], cube[TR_ROW];
    tr_gather(alpha, sizeof(real), &places, d);
    TR_EACH_VECTOR (i, places.count) {
      any_small |= MASK(set_lanes)(VECTOR(d + i) < 1);
      VECTOR(d + i) = REAL(offset_shape)(d + i);
    }
    REAL(attempt)(&loop, d, cube, &rejected);
    tr_scatter(cube, sizeof(real), &places, out);
    if (rejected.count == 0) break;
    tr_list_keep(&places, &rejected);
    tr_keys_gather(&loop, &rejected, &loop);
    tr_keys_advance(&loop, 3, 0);
  }
  if (any_small) tr_keys_split(&own, 2, 1, boost_keys);
  return any_small;
}

void REAL(tr_gamma)(const tr_keys *keys, const tr_positions *at, const real *alpha, real *out) {
  const size_t count = at->count;
  tr_keys boost_keys;
  real boost[TR_ROW], power[TR_ROW];
  const bool has_boosts = REAL(accepted_cubes)(keys, at, alpha, out, &boost_keys);
  TR_EACH_VECTOR (i, count) {
    VECTOR(out + i) = REAL(offset_shape)(alpha + i) * VECTOR(out + i);
  }
  if (!has_boosts) return;

  const tr_positions scalars = tr_scalars(count);
  REAL(tr_uniform)(&boost_keys, &scalars, boost);
  TR_EACH_VECTOR (i, count) {
    const reals shape = VECTOR(alpha + i);
    VECTOR(boost + i) = REALS(select)(shape >= 1, 1, REALS(select)(shape == 0, 0, 1 - VECTOR(boost + i)));
    VECTOR(power + i) = 1 / TR_ABS(shape);
  }
  REAL(tr_pow)(boost, power, boost, count);
  TR_EACH_VECTOR (i, count) {
    const reals factor = VECTOR(boost + i), value = VECTOR(out + i) * factor;
    // XLA has no subnormal numbers.
    const mask underflows = REALS(at_most)(value, factor) < BY_WIDTH(FLT_MIN, DBL_MIN);
    VECTOR(out + i) = REALS(select)(underflows, 0, value);
  }
}

void REAL(tr_loggamma)(const tr_keys *keys, const tr_positions *at, const real *alpha, real *out) {
  const size_t count = at->count;
  tr_keys boost_keys;
  real term[TR_ROW];
  const bool has_boosts = REAL(accepted_cubes)(keys, at, alpha, out, &boost_keys);
  TR_EACH_VECTOR (i, count) VECTOR(term + i) = REAL(offset_shape)(alpha + i);
  REAL(tr_log)(term, term, count);
  REAL(tr_log)(out, out, count);
  TR_EACH_VECTOR (i, count) VECTOR(out + i) = VECTOR(term + i) + VECTOR(out + i);
  if (!has_boosts) return;

  const tr_positions scalars = tr_scalars(count);
  REAL(tr_exponential)(&boost_keys, &scalars, term);
  TR_EACH_VECTOR (i, count) {
    const reals shape = TR_ABS(VECTOR(alpha + i)), wait = VECTOR(term + i);
    const reals drop = REALS(select)((shape >= 1) | (wait == 0), 0, wait * (1 / shape));
    VECTOR(out + i) = REALS(select)(shape == 0, -INFINITY, VECTOR(out + i) - drop);
  }
}
