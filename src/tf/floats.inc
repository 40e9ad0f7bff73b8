// The arithmetic of the float samplers for one width; see floats.c. Half-precision values are held as floats
// and rounded after each step, so `dtype` may be narrower than `real`.

TR_INLINE void REAL(round_step)(tr_dtype dtype, real *x, uint32_t count) {
  if (BY_WIDTH(true, false)) tr_tf_narrow(dtype, (float *)x, count);
}

// TensorFlow's kernels run with subnormal results flushed to zero.
static void REAL(multiply)(tr_dtype dtype, real *x, const real *factors, uint32_t count) {
  for (size_t i = 0; i < count; i += LANES) {
    REALS(store)(x + i, REALS(flushed)(REALS(load)(x + i) * REALS(load)(factors + i)));
  }
  REAL(round_step)(dtype, x, count);
}

// XLA fuses the two steps, except in half precision.
static void REAL(multiply_add)(bool jit, tr_dtype dtype, real *x, const real *factors, const real *terms,
                               uint32_t count) {
  const bool is_fused = jit && dtype >= TR_FLOAT32;
  if (is_fused) {
    REAL(tr_fma)(x, factors, terms, x, count);
  } else {
    REAL(multiply)(dtype, x, factors, count);
  }
  for (size_t i = 0; i < count; i += LANES) {
    const reals value = REALS(load)(x + i);
    REALS(store)(x + i, REALS(flushed)(is_fused ? value : value + REALS(load)(terms + i)));
  }
  REAL(round_step)(dtype, x, count);
}

static void REAL(repeat)(real value, real *out, uint32_t count) {
  for (size_t i = 0; i < count; i += LANES) REALS(store)(out + i, value);
}

static void REAL(box_muller)(bool jit, tr_dtype dtype, real *firsts, real *seconds, uint32_t count) {
  TR_ALIGNED real radii[CHUNK];
  // 1e-7 and 2 pi, as rounded by the time that TensorFlow uses them.
  const real least = dtype == TR_FLOAT16 ? 0x1p-23F : jit ? 1e-7F : (real)1e-7;
  const double turn = dtype == TR_FLOAT16 ? 6.28125 : jit ? (real)TWO_PI : TWO_PI;
  for (size_t i = 0; i < count; i += LANES) {
    REALS(store)(radii + i, REALS(at_least)(REALS(load)(firsts + i), least));
    REALS(store)(seconds + i, REAL(times_double)(REALS(load)(seconds + i), turn));
  }
  REAL(log_in_place)(jit, radii, count);
  REAL(round_step)(dtype, radii, count);
  for (size_t i = 0; i < count; i += LANES) REALS(store)(radii + i, REALS(sqrt)(-2 * REALS(load)(radii + i)));
  REAL(round_step)(dtype, radii, count);
  REAL(round_step)(dtype, seconds, count);
  REAL(tr_sincos)(seconds, firsts, seconds, count);
  REAL(round_step)(dtype, firsts, count);
  REAL(round_step)(dtype, seconds, count);
  REAL(multiply)(dtype, firsts, radii, count);
  REAL(multiply)(dtype, seconds, radii, count);
}

// XLA's truncated normal: the inverse of the normal CDF, between its values at -2 and 2.
static void REAL(truncated_from_unit)(tr_dtype dtype, real *x, uint32_t count) {
  const bool is_half = dtype == TR_FLOAT16;
  TR_ALIGNED real factors[CHUNK];
  TR_ALIGNED real terms[CHUNK];
  REAL(repeat)(is_half ? 0x1.e9p-1F : BY_WIDTH(0.954499722F, 0.95449973610364158), factors, count);
  REAL(repeat)(is_half ? 0x1.74p-6F : BY_WIDTH(0.0227501392F, 0.022750131948179209), terms, count);
  REAL(multiply_add)(true, dtype, x, factors, terms, count);
  for (size_t i = 0; i < count; i += LANES) REALS(store)(x + i, 2 * REALS(load)(x + i) - 1);
  REAL(round_step)(dtype, x, count);
  REAL(tr_erfinv)(x, x, count);
  REAL(round_step)(dtype, x, count);
  const real root_two = is_half ? 0x1.6ap0F : (real)1.4142135623730951;
  for (size_t i = 0; i < count; i += LANES) {
    REALS(store)(x + i, REALS(at_most)(REALS(at_least)(root_two * REALS(load)(x + i), -2), 2));
  }
  REAL(round_step)(dtype, x, count);
}
