// Half-precision values are held as floats and rounded after each step, so `dtype` may be narrower than
// `real`.

// TensorFlow's kernels run with subnormal results flushed to zero.
TR_INLINE void REAL(multiply)(tr_dtype dtype, real *x, const real *factors, uint32_t count) {
  for (size_t i = 0; i < count; i += LANES) {
    VECTOR(x + i) = REALS(flushed)(VECTOR(x + i) * VECTOR(factors + i));
  }
  REAL(tr_round_if_half)(dtype, x, count);
}
