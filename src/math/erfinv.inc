// erfinv for one width; see erfinv.c.

static void REAL(erfinv_block)(const real *x, real *out, size_t count) {
  real kept[TR_MATH_BLOCK], centred[TR_MATH_BLOCK];
  for (size_t i = 0; i < count; i += LANES) {
    const reals value = REALS(load)(x + i);
    REALS(store)(kept + i, value);
    REALS(store)(centred + i, -value * value);
  }
  REAL(centred_log)(centred, count);
  REAL(tr_polynomial)(TR_TERMS(REAL(CENTRAL)), centred, out, count);
  uint64_t tails = 0;
  for (size_t i = 0; i < count; i += LANES) {
    REALS(store)(out + i, REALS(load)(out + i) * REALS(load)(kept + i));
    tails |= (uint64_t)MASK(set_lanes)(REALS(load)(centred + i) <= -REAL(CENTRE)) << i;
  }
  for (; tails; tails &= tails - 1) {
    const size_t i = __builtin_ctzll(tails);
    out[i] = kept[i] * (kept[i] * kept[i] == 1 ? INFINITY : REAL(tail_factor)(kept[i]));
  }
}

void REAL(tr_erfinv)(const real *x, real *out, size_t count) {
  for (size_t i = 0; i < count; i += TR_MATH_BLOCK)
    REAL(erfinv_block)(x + i, out + i, TR_MIN(count - i, TR_MATH_BLOCK));
}
