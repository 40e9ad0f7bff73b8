// sqrt(2) erfinv(u), for u uniform from the number just above -1 up to 1.
void REAL(tr_normal_from_bits)(const word *bits, real *out, size_t count) {
  for (size_t i = 0; i < count; i += LANES) {
    const reals two_to_four = (reals)(WORDS(load)(bits + i) >> BY_WIDTH(9, 12) | (words)(reals)(real)2);
    VECTOR(out + i) = (two_to_four - 3) + BY_WIDTH(FLT_EPSILON, DBL_EPSILON) / 2;
  }
  REAL(tr_erfinv)(out, out, count);
  for (size_t i = 0; i < count; i += LANES) VECTOR(out + i) = VECTOR(out + i) * (real)TR_SQRT_TWO;
}
