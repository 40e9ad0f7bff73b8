void REAL(tr_exact_polynomial)(const real *coefficients, size_t terms, const real *x, real *out,
                               size_t count) {
  real sums[BY_WIDTH(2, 1) * TR_MATH_BLOCK], addends[BY_WIDTH(2, 1) * TR_MATH_BLOCK];
  for (size_t term = 0; term < terms; term++) {
    TR_EACH_VECTOR (i, count) VECTOR((term == 0 ? sums : addends) + i) = coefficients[term];
    if (term > 0) REAL(tr_fma)(sums, x, addends, term + 1 < terms ? sums : out, count);
  }
}
