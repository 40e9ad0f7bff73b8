// bernoulli and geometric, for a `p` of one width.

static void REAL(bernoulli)(const tr_draws *draws, void *out) {
  real p[TR_ROW], u[TR_ROW];
  REAL(tr_parameter)(draws, 0, p);
  if (draws->job->settings[MODE] == TR_MODE_LOW) {
    REAL(tr_uniform)(draws->keys, &draws->at, u);
  } else {
    // A second uniform decides within the first one's last place.
    const tr_positions first = tr_along_first_axis(draws->at, 2, 0),
                       second = tr_along_first_axis(draws->at, 2, 1);
    REAL(tr_uniform)(draws->keys, &first, u);
    TR_EACH_VECTOR (i, draws->at.count)
      VECTOR(p + i) = (VECTOR(p + i) - VECTOR(u + i)) / BY_WIDTH(FLT_EPSILON, DBL_EPSILON);
    REAL(tr_uniform)(draws->keys, &second, u);
  }
  for (size_t i = 0, count = draws->at.count; i < count; i += 4) {
    uint32_t heads = 0;
    TR_REPEAT (v, 4 / LANES)
      heads |= MASK(set_lanes)(VECTOR(u + i + v * LANES) < VECTOR(p + i + v * LANES)) << v * LANES;
    // Spreads four bits over four bytes.
    heads = heads * 0x204081 & 0x01010101;
    __builtin_memcpy((char *)out + i, &heads, sizeof heads);
  }
}

static void REAL(geometric)(const tr_draws *draws, void *out) {
  real log_tails[TR_ROW], x[TR_ROW];
  REAL(tr_parameter)(draws, 0, log_tails);
  const bool is_constant = tr_parameter_is_constant(draws->job, 0);
  TR_EACH_VECTOR (i, draws->at.count) VECTOR(log_tails + i) = -VECTOR(log_tails + i);
  REAL(tr_log1p)(log_tails, log_tails, is_constant ? LANES : draws->at.count);
  REAL(tr_uniform)(draws->keys, &draws->at, x);
  TR_EACH_VECTOR (i, draws->at.count) {
    VECTOR(log_tails + i) = VECTOR(log_tails + (is_constant ? 0 : i));
    VECTOR(x + i) = REALS(select)(VECTOR(x + i) == 0, 1, VECTOR(x + i));
  }
  REAL(tr_log)(x, x, draws->at.count);
  REAL(tr_divide)(draws, 0, x, log_tails);
  TR_EACH_VECTOR (i, draws->at.count) VECTOR(x + i) = TR_FLOOR(VECTOR(x + i)) + 1;
  REAL(tr_store_reals)(x, draws->at.count, draws->job->dtype, out);
}
