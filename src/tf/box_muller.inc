#include "tf/steps.inc"

static void REAL(box_muller)(bool jit, tr_dtype dtype, real *firsts, real *seconds, uint32_t count) {
  TR_ALIGNED real radii[TR_LANES];
  // 1e-7 and 2 pi, as rounded by the time that TensorFlow uses them.
  const real least = dtype == TR_FLOAT16 ? 0x1p-23F : jit ? 1e-7F : (real)1e-7;
  const double turn = dtype == TR_FLOAT16 ? 6.28125 : jit ? (real)(2 * TR_PI) : 2 * TR_PI;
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
