static void REAL(sin_or_cos)(const real *x, bool is_sine, real *out, size_t count) {
  TR_EACH_BLOCK (start, length, count) {
    real sines[TR_MATH_BLOCK], cosines[TR_MATH_BLOCK];
    REAL(tr_sincos)(x + start, sines, cosines, length);
    for (size_t i = 0; i < length; i += LANES) {
      const reals angles = VECTOR(x + start + i);
      // Zero is set apart for the sign of its sine.
      const uint32_t others = MASK(set_lanes)(~(TR_ABS(angles) < (real)LARGE_ANGLE) | (angles == 0));
      VECTOR(out + start + i) = VECTOR((is_sine ? sines : cosines) + i);
      for (size_t lane = 0; others >> lane && i + lane < length; lane++) {
        const double angle = angles[lane];
        if (others >> lane & 1) out[start + i + lane] = (real)(is_sine ? sin(angle) : cos(angle));
      }
    }
  }
}

void REAL(tr_sin)(const real *x, real *out, size_t count) {
  REAL(sin_or_cos)(x, true, out, count);
}

void REAL(tr_cos)(const real *x, real *out, size_t count) {
  REAL(sin_or_cos)(x, false, out, count);
}

TR_INLINE reals REAL(within)(reals x, real bound) {
  return REALS(at_most)(REALS(at_least)(x, -bound), bound);
}

void REAL(tr_tanh)(const real *x, real *out, size_t count) {
  TR_EACH_BLOCK (start, length, count) {
    real squares[TR_MATH_BLOCK], above[TR_MATH_BLOCK], below[TR_MATH_BLOCK];
    for (size_t i = 0; i < length; i += LANES) {
      const reals held = REAL(within)(VECTOR(x + start + i), REAL(TANH_LIMIT));
      VECTOR(squares + i) = held * held;
    }
    REAL(tr_polynomial)(TR_TERMS(REAL(TANH_NUMERATOR)), squares, above, length);
    REAL(tr_polynomial)(TR_TERMS(REAL(TANH_DENOMINATOR)), squares, below, length);
    for (size_t i = 0; i < length; i += LANES) {
      const reals value = VECTOR(x + start + i), size = TR_ABS(value);
      const reals ratio = REAL(within)(value, REAL(TANH_LIMIT)) * VECTOR(above + i) / VECTOR(below + i);
      // From 20 on, the bound below makes the value itself 1 or -1.
      const mask is_own_answer = (size < BY_WIDTH(0.0004F, 0)) | (size >= 20);
      VECTOR(out + start + i) = REAL(within)(REALS(select)(is_own_answer, value, ratio), 1);
    }
  }
}
