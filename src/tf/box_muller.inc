#include "tf/steps.inc"

static void REAL(box_muller)(const tr_tf_stream *stream, tr_dtype dtype, real *firsts, real *seconds,
                             uint32_t count) {
  const bool jit = stream->jit;
  TR_ALIGNED real radii[TR_LANES];
  // 1e-7 and 2 pi, as rounded by the time that TensorFlow uses them.
  const real least = dtype == TR_FLOAT16 ? 0x1p-23F : jit ? 1e-7F : (real)1e-7;
  const double turn = dtype == TR_FLOAT16 ? 6.28125 : jit ? (real)(2 * TR_PI) : 2 * TR_PI;
  for (size_t i = 0; i < count; i += LANES) {
    VECTOR(radii + i) = REALS(at_least)(VECTOR(firsts + i), least);
    VECTOR(seconds + i) = REAL(times_double)(VECTOR(seconds + i), turn);
  }
  tr_tf_log(stream, dtype, radii, count);
  REAL(tr_round_if_half)(dtype, radii, count);
  for (size_t i = 0; i < count; i += LANES) VECTOR(radii + i) = REALS(sqrt)(-2 * VECTOR(radii + i));
  REAL(tr_round_if_half)(dtype, radii, count);
  REAL(tr_round_if_half)(dtype, seconds, count);
  REAL(tr_sincos)(seconds, firsts, seconds, count);
  REAL(tr_round_if_half)(dtype, firsts, count);
  REAL(tr_round_if_half)(dtype, seconds, count);
  REAL(multiply)(dtype, firsts, radii, count);
  REAL(multiply)(dtype, seconds, radii, count);
}
