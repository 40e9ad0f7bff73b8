void REAL(tr_finish_log1p)(const real *x, const real *logs, real *out, size_t count) {
  static const real NUMERATOR[] = TR_LOG1P_NUMERATOR, DENOMINATOR[] = TR_LOG1P_DENOMINATOR;
  real above[BY_WIDTH(2, 1) * TR_MATH_BLOCK], below[BY_WIDTH(2, 1) * TR_MATH_BLOCK];
  BY_WIDTH(tr_polynomial_f32, tr_exact_polynomial_f64)(TR_TERMS(NUMERATOR), x, above, count);
  BY_WIDTH(tr_polynomial_f32, tr_exact_polynomial_f64)(TR_TERMS(DENOMINATOR), x, below, count);
  TR_EACH_VECTOR (i, count) {
    const reals value = VECTOR(x + i), square = value * value;
    const reals cubic = value * square * (VECTOR(above + i) / VECTOR(below + i));
    VECTOR(out + i) = REALS(select)(TR_ABS(value) < (real)TR_LOG1P_SMALL,
                                    value + (cubic - (real)0.5 * square), VECTOR(logs + i));
  }
}
