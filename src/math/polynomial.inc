TR_INLINE void REAL(side_by_side)(const real *coefficients, size_t terms, const real *x, real *out,
                                  size_t chains) {
  reals at[REAL(CHAINS)], sum[REAL(CHAINS)];
  TR_REPEAT (i, chains) {
    at[i] = VECTOR(x + LANES * i);
    sum[i] = coefficients[0];
  }
  for (size_t term = 1; term < terms; term++) {
    const reals next = coefficients[term];
    TR_REPEAT (i, chains)
      sum[i] = BY_WIDTH(tr_fused(TR_BY_INSTRUCTION, sum[i], at[i], next), sum[i] * at[i] + next);
  }
  TR_REPEAT (i, chains) VECTOR(out + LANES * i) = sum[i];
}

// Each step is the engine's own: fused for floats, and a product and a sum for doubles.
static void REAL(by_instructions)(const real *coefficients, size_t terms, const real *x, real *out,
                                  size_t count) {
  const size_t group = (size_t)LANES * REAL(CHAINS);
  size_t i = 0;
  for (; i + group <= count; i += group)
    REAL(side_by_side)(coefficients, terms, x + i, out + i, REAL(CHAINS));
  for (; i < count; i += LANES) REAL(side_by_side)(coefficients, terms, x + i, out + i, 1);
}

// Each step is a tr_fma, for up to TR_MATH_BLOCK values.
static void REAL(step_by_step)(const real *coefficients, size_t terms, const real *x, real *out,
                               size_t count) {
  real sums[TR_MATH_BLOCK], addends[TR_MATH_BLOCK];
  for (size_t term = 0; term < terms; term++) {
    TR_EACH_VECTOR (i, count) VECTOR((term == 0 ? sums : addends) + i) = coefficients[term];
    if (term > 0) REAL(tr_fma)(sums, x, addends, term + 1 < terms ? sums : out, count);
  }
}
