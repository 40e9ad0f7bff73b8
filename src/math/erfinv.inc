// erfinv for one width; see erfinv.c.

static void REAL(erfinv_block)(const arithmetic *with, const real *x, real *out, size_t count) {
  real centred[TR_MATH_BLOCK], factors[TR_MATH_BLOCK];
  for (size_t i = 0; i < count; i += LANES) VECTOR(centred + i) = -VECTOR(x + i) * VECTOR(x + i);
  REAL(centred_log)(with, centred, count);

  uint8_t tails[TR_MATH_BLOCK + 4];
  size_t tail_count = 0;
  for (size_t i = 0; i < count; i += LANES) {
    tail_count = note_lanes(tails, tail_count, i, MASK(set_lanes)(VECTOR(centred + i) <= -REAL(CENTRE)));
  }
  REAL(central_factors)(with, centred, factors, count);
  if (tail_count > 0) {
    real w[TR_MATH_BLOCK], redone[TR_MATH_BLOCK];
    pad_positions(tails, tail_count);
    // In the tails, centring lost nothing.
    for (size_t i = 0; i < tail_count; i += LANES)
      VECTOR(w + i) = REAL(CENTRE) - REALS(gather)(centred, tails + i);
    REAL(tail_factors)(with, w, redone, tail_count);
    for (size_t i = 0; i < tail_count; i += LANES) {
      const mask is_pole = VECTOR(w + i) == INFINITY;
      REALS(scatter)(factors, tails + i, REALS(select)(is_pole, INFINITY, VECTOR(redone + i)));
    }
  }
  for (size_t i = 0; i < count; i += LANES) VECTOR(out + i) = VECTOR(factors + i) * VECTOR(x + i);
}

static void REAL(erfinv)(const arithmetic *with, const real *x, real *out, size_t count) {
  for (size_t i = 0; i < count; i += TR_MATH_BLOCK)
    REAL(erfinv_block)(with, x + i, out + i, TR_MIN(count - i, TR_MATH_BLOCK));
}
