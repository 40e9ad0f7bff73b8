// The samplers of gamma_family.c for one width.

TR_NOINLINE static void REAL(scale)(const real *values, real factor, real *out, size_t count) {
  TR_EACH_VECTOR (i, count) VECTOR(out + i) = VECTOR(values + i) * factor;
}

// tr_gamma or tr_loggamma, of parameter `which` times `factor`.
static void REAL(draw_scaled)(__typeof__(REAL(tr_gamma)) *draw, const tr_draws *draws, const tr_keys *keys,
                              size_t which, real factor, real *out) {
  real a[TR_ROW];
  REAL(tr_parameter)(draws, which, a);
  if (factor != 1) REAL(scale)(a, factor, a, draws->at.count);
  draw(keys, &draws->at, a, out);
}

static void REAL(gamma)(const tr_draws *draws, real *out) {
  REAL(draw_scaled)(REAL(tr_gamma), draws, draws->keys, 0, 1, out);
}

static void REAL(loggamma)(const tr_draws *draws, real *out) {
  REAL(draw_scaled)(REAL(tr_loggamma), draws, draws->keys, 0, 1, out);
}

static void REAL(chisquare_of)(const tr_draws *draws, const tr_keys *keys, size_t which, real *out) {
  const bool by_logs = !tr_skips_logarithms(draws->job);
  REAL(draw_scaled)(by_logs ? REAL(tr_loggamma) : REAL(tr_gamma), draws, keys, which, (real)0.5, out);
  if (by_logs) REAL(tr_exp)(out, out, draws->at.count);
  REAL(scale)(out, 2, out, draws->at.count);
}

static void REAL(chisquare)(const tr_draws *draws, real *out) {
  REAL(chisquare_of)(draws, draws->keys, 0, out);
}

// a / (a + b), with both scaled so that the greater is 1.
static void REAL(beta)(const tr_draws *draws, real *out) {
  const size_t count = draws->at.count;
  const bool by_logs = !tr_skips_logarithms(draws->job);
  tr_keys keys[2];
  real b[TR_ROW], lesser[TR_ROW];
  split_in_two(draws, keys);
  __typeof__(REAL(tr_gamma)) *const draw = by_logs ? REAL(tr_loggamma) : REAL(tr_gamma);
  REAL(draw_scaled)(draw, draws, &keys[0], 0, 1, out);
  REAL(draw_scaled)(draw, draws, &keys[1], 1, 1, b);
  TR_EACH_VECTOR (i, count) {
    const reals x = VECTOR(out + i), y = VECTOR(b + i);
    VECTOR(lesser + i) = by_logs ? -TR_ABS(x - y) : REALS(at_most)(x, y) / REALS(at_least)(x, y);
  }
  if (by_logs) REAL(tr_exp)(lesser, lesser, count);
  TR_EACH_VECTOR (i, count)
    VECTOR(out + i) =
        REALS(select)(VECTOR(out + i) >= VECTOR(b + i), 1, VECTOR(lesser + i)) / (1 + VECTOR(lesser + i));
}

// Where a chisquare underflowed, or their ratio overflowed on the way, takes it from their logarithms.
static void REAL(mend_fisher)(const tr_draws *draws, const tr_keys keys[2], real df[2][TR_ROW], real *out) {
  const size_t count = draws->at.count;
  real logs[2][TR_ROW];
  for (size_t which = 0; which < 2; which++) {
    REAL(draw_scaled)(REAL(tr_loggamma), draws, &keys[1 - which], which, (real)0.5, logs[which]);
    REAL(tr_log)(df[which], df[which], count);
  }
  TR_EACH_VECTOR (i, count)
    VECTOR(logs[0] + i) =
        (VECTOR(logs[0] + i) - VECTOR(logs[1] + i)) + (VECTOR(df[1] + i) - VECTOR(df[0] + i));
  REAL(tr_exp)(logs[0], logs[0], count);
  REAL(tr_mend_positive)(logs[0], out, count);
}

static void REAL(fisher)(const tr_draws *draws, real *out) {
  tr_keys keys[2];
  real df[2][TR_ROW], below[TR_ROW];
  split_in_two(draws, keys);
  REAL(chisquare_of)(draws, &keys[1], 0, out);
  REAL(chisquare_of)(draws, &keys[0], 1, below);
  for (size_t which = 0; which < 2; which++) REAL(tr_parameter)(draws, which, df[which]);
  TR_EACH_VECTOR (i, draws->at.count)
    VECTOR(out + i) = VECTOR(out + i) / VECTOR(df[0] + i) / (VECTOR(below + i) / VECTOR(df[1] + i));
  if (!REAL(tr_are_positive)(out, draws->at.count)) REAL(mend_fisher)(draws, keys, df, out);
}

static void REAL(student)(const tr_draws *draws, real *out) {
  const tr_positions *at = &draws->at;
  tr_keys keys[2];
  real half_df[TR_ROW], spread[TR_ROW];
  split_in_two(draws, keys);
  REAL(tr_parameter)(draws, 0, half_df);
  REAL(scale)(half_df, (real)0.5, half_df, at->count);
  REAL(tr_gamma)(&keys[1], at, half_df, spread);
  TR_EACH_VECTOR (i, at->count) VECTOR(spread + i) = REALS(sqrt)(VECTOR(half_df + i) / VECTOR(spread + i));
  // Where a gamma underflowed, its logarithm did not.
  if (!REAL(tr_are_positive)(spread, at->count)) {
    REAL(tr_loggamma)(&keys[1], at, half_df, out);
    REAL(tr_log)(half_df, half_df, at->count);
    TR_EACH_VECTOR (i, at->count) VECTOR(out + i) = (VECTOR(half_df + i) - VECTOR(out + i)) / 2;
    REAL(tr_exp)(out, out, at->count);
    REAL(tr_mend_positive)(out, spread, at->count);
  }
  REAL(tr_normal)(&keys[0], at, out);
  TR_EACH_VECTOR (i, at->count) VECTOR(out + i) *= VECTOR(spread + i);
}

static void REAL(generalized_normal)(const tr_draws *draws, real *out) {
  const tr_positions *at = &draws->at;
  tr_keys keys[2];
  real power[TR_ROW];
  split_in_two(draws, keys);
  REAL(tr_parameter)(draws, 0, power);
  TR_EACH_VECTOR (i, at->count) VECTOR(power + i) = 1 / VECTOR(power + i);
  if (tr_removes_bias(draws->job)) {
    TR_EACH_VECTOR (i, at->count)
      VECTOR(power + i) = REALS(at_least)(VECTOR(power + i), (real)TR_GAMMA_SHAPES.low);
    REAL(tr_loggamma)(&keys[0], at, power, out);
    TR_EACH_VECTOR (i, at->count) VECTOR(out + i) *= VECTOR(power + i);
    REAL(tr_exp)(out, out, at->count);
  } else {
    REAL(tr_gamma)(&keys[0], at, power, out);
    REAL(tr_pow)(out, power, out, at->count);
  }
  REAL(tr_apply_random_signs)(&keys[1], at, draws->job->x64 || sizeof(real) == 8, out);
}
