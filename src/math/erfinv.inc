// erfinv for one width; see erfinv.c.

static void REAL(erfinv_block)(const arithmetic *with, const real *x, real *out, size_t count) {
  real centred[TR_MATH_BLOCK], factors[TR_MATH_BLOCK];
  for (size_t i = 0; i < count; i += LANES) VECTOR(centred + i) = -VECTOR(x + i) * VECTOR(x + i);
  REAL(centred_log)(with, centred, count);

  tr_lane_list tails;
  size_t noted = 0;
  for (size_t i = 0; i < count; i += LANES)
    noted = tr_note_lanes(&tails, noted, i, MASK(set_lanes)(VECTOR(centred + i) <= -REAL(CENTRE)));
  REAL(central_factors)(with, centred, factors, count);
  tails.count = noted;
  if (noted > 0 && tr_list_close(&tails, count)) {
    real *w = centred, redone[TR_MATH_BLOCK];
    tr_gather(centred, sizeof(real), &tails, w);
    // In the tails, centring lost nothing.
    for (size_t i = 0; i < tails.count; i += LANES) VECTOR(w + i) = REAL(CENTRE) - VECTOR(w + i);
    REAL(tail_factors)(with, w, redone, tails.count);
    for (size_t i = 0; i < tails.count; i++) factors[tails.lane[i]] = w[i] == INFINITY ? INFINITY : redone[i];
  }
  for (size_t i = 0; i < count; i += LANES) VECTOR(out + i) = VECTOR(factors + i) * VECTOR(x + i);
}

static void REAL(erfinv)(const arithmetic *with, const real *x, real *out, size_t count) {
  for (size_t i = 0; i < count; i += TR_MATH_BLOCK)
    REAL(erfinv_block)(with, x + i, out + i, TR_MIN(count - i, TR_MATH_BLOCK));
}
