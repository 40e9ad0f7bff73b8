// The float32 logarithm: x = 2^k z with z near one of 16 centres c,
// and log x = k log 2 + log c + log1p(z / c - 1), worked in double precision.
#include "math/lanes.h"
#include "math/libm.h"

// 1 / c and log c.
static const f64x2 CENTRES[16] = {
    {0x1.661ec79f8f3bep+0, -0x1.57bf7808caadep-2}, {0x1.571ed4aaf883dp+0, -0x1.2bef0a7c06ddbp-2},
    {0x1.49539f0f010bp+0, -0x1.01eae7f513a67p-2},  {0x1.3c995b0b80385p+0, -0x1.b31d8a68224e9p-3},
    {0x1.30d190c8864a5p+0, -0x1.6574f0ac07758p-3}, {0x1.25e227b0b8eap+0, -0x1.1aa2bc79c81p-3},
    {0x1.1bb4a4a1a343fp+0, -0x1.a4e76ce8c0e5ep-4}, {0x1.12358f08ae5bap+0, -0x1.1973c5a611cccp-4},
    {0x1.0953f419900a7p+0, -0x1.252f438e10c1ep-5}, {1, 0},
    {0x1.e608cfd9a47acp-1, 0x1.aa5aa5df25984p-5},  {0x1.ca4b31f026aap-1, 0x1.c5e53aa362eb4p-4},
    {0x1.b2036576afce6p-1, 0x1.526e57720db08p-3},  {0x1.9c2d163a1aa2dp-1, 0x1.bc2860d22477p-3},
    {0x1.886e6037841edp-1, 0x1.1058bc8a07ee1p-2},  {0x1.767dcf5534862p-1, 0x1.4043057b6ee09p-2},
};
static const double LOG_TWO = 0x1.62e42fefa39efp-1;
static const int32_t LEAST_Z = 0x3f330000;  // the bits of 0.699

TR_INLINE f64x2 log_of_parts(f64x2 z, f64x2 k, int32_t first_centre, int32_t second_centre) {
  const f64x2 a = CENTRES[first_centre];
  const f64x2 b = CENTRES[second_centre];
  const f64x2 r = z * TR_SHUFFLE(a, b, 0, 2) - 1;
  const f64x2 curve = (-0x1.00ea348b88334p-2 * r + 0x1.5575b0be00b6ap-2) * r - 0x1.ffffef20a4123p-2;
  return curve * (r * r) + (TR_SHUFFLE(a, b, 1, 3) + k * LOG_TWO + r);
}

void tr_libm_logs_f32(float *x, size_t count) {
  for (size_t i = 0; i < count; i += 4) {
    const i32x4 above_least = load_i32x4(x + i) - LEAST_Z;
    const i32x4 centre = above_least >> 19 & 15;
    const widened k = widen(TR_CONVERT(above_least >> 23, f32x4));
    const widened z = widen((f32x4)((above_least & 0x7fffff) + LEAST_Z));
    const f64x2 low = log_of_parts(z.low, k.low, centre[0], centre[1]);
    const f64x2 high = log_of_parts(z.high, k.high, centre[2], centre[3]);
    store_f32x4(x + i, narrow(low, high));
  }
}
