// lgamma for one width; see lgamma.c.

static void REAL(lgamma_block)(const real *x, real *out, size_t count) {
  real sums[TR_MATH_BLOCK], logs[TR_MATH_BLOCK];
  for (size_t i = 0; i < count; i += LANES) {
    // Arguments outside the domain would send the logarithms down their slow path.
    const reals z = REALS(at_least)(REALS(load)(x + i), (real)0.5) - 1;
    reals sum = (real)LANCZOS_BASE;
    for (size_t term = 0; term < TR_LENGTH(LANCZOS); term++)
      sum += (real)LANCZOS[term] / (z + (real)(term + 1));
    REALS(store)(sums + i, sum);
    REALS(store)(logs + i, z * (real)(1 / SHIFT));
  }
  REAL(tr_log)(sums, sums, count);
  REAL(tr_log1p)(logs, logs, count);
  for (size_t i = 0; i < count; i += LANES) {
    const reals value = REALS(load)(x + i), z = value - 1, log_t = REALS(load)(logs + i) + (real)LOG_SHIFT;
    const reals factor = (z + (real)0.5) - (z + (real)SHIFT) / log_t;
    const reals result = REALS(fused)(log_t, factor, (real)LOG_SQRT_TWO_PI) + REALS(load)(sums + i);
    REALS(store)(out + i, REALS(select)((value < (real)0.5) | (value == INFINITY), INFINITY, result));
  }
}

void REAL(tr_lgamma)(const real *x, real *out, size_t count) {
  for (size_t i = 0; i < count; i += TR_MATH_BLOCK)
    REAL(lgamma_block)(x + i, out + i, TR_MIN(count - i, TR_MATH_BLOCK));
}
