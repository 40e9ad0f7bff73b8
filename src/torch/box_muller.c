// The float32 series are Cephes's, with multiplications and additions fused where PyTorch's build fuses them.
// tests/c/torch_test.c tries every uniform on both the instruction and its imitation.
#include "torch/box_muller.h"

#include "math/cephes.h"
#include "math/fused.h"
#include "math/libm.h"
#include "math/polynomial.h"

static const float SINE[] = {-1.9515295891e-4F, 8.3321608736e-3F, -1.6666654611e-1F};
static const float COSINE[] = {2.443315711809948e-5F, -1.388731625493765e-3F, 4.166664568298827e-2F};

TR_INLINE void find_radii(tr_fusing how, float *u, size_t count) {
  float fractions[TR_TORCH_PAIRS], series[TR_TORCH_PAIRS];
  for (size_t i = 0; i < count; i += 4) {
    const tr_log_parts parts = tr_log_parts_of(load_f32x4(u + i));
    store_f32x4(fractions + i, parts.fraction);
    store_f32x4(u + i, parts.exponent);
  }
  tr_polynomial_f32(TR_TERMS(TR_LOG_SERIES), fractions, series, count);
  for (size_t i = 0; i < count; i += 4) {
    const f32x4 m = load_f32x4(fractions + i), exponent = load_f32x4(u + i), square = m * m;
    const f32x4 cubic = tr_fused(how, load_f32x4(series + i) * m, square, exponent * TR_CEPHES_LN2_LOW);
    store_f32x4(u + i, sqrt_f32x4(-2 * ((m + (cubic - 0.5F * square)) + exponent * TR_CEPHES_LN2_HIGH)));
  }
}

void tr_torch_radii_f32(float *u, size_t count) {
  TR_WITH_BEST_FUSING(find_radii, u, count);
}

void tr_torch_radii_f64(double *u, size_t count) {
  double logs[TR_TORCH_PAIRS];
  tr_libm_logs(u, logs, count);
  for (size_t i = 0; i < count; i += 2) store_f64x2(u + i, sqrt_f64x2(-2 * load_f64x2(logs + i)));
}

// SINE or COSINE at `square`, times `square`, with each step rounded as a float. A partial sum has the
// exponent of its last term, so adding a constant whose last place is that term's does the rounding.
TR_INLINE f64x2 wide_series(const float terms[3], f64x2 square) {
  f64x2 sum = (double)terms[0];
  TR_UNROLL for (size_t i = 1; i < 3; i++) {
    const f64x2 term = (double)terms[i], rounder = (f64x2)((u64x2)term >> 52 << 52) * 0x1.8p29;
    sum = (sum * square + (term + rounder)) - rounder;
  }
  return (f64x2)(((u64x2)(sum * square) + (1 << 28)) & ~(uint64_t)0 << 29);
}

typedef struct {
  f32x4 sine, cosine;
} direction;

// The imitation stays in doubles from the first step to the last.
TR_INLINE direction direction_of(tr_fusing how, f32x4 angle) {
  const f32x4 square = angle * angle;
  if (how == TR_BY_INSTRUCTION) {
    return (direction){
        tr_fused(how, tr_horner(how, TR_TERMS(SINE), square) * square, angle, angle),
        tr_fused(how, tr_horner(how, TR_TERMS(COSINE), square) * square, square, -0.5F * square) + 1};
  }
  const widened x = widen(angle), z = widen(square);
  return (direction){
      narrow(wide_series(SINE, z.low) * x.low + x.low, wide_series(SINE, z.high) * x.high + x.high),
      narrow((wide_series(COSINE, z.low) - 0.5) * z.low, (wide_series(COSINE, z.high) - 0.5) * z.high) + 1};
}

TR_INLINE void find_points(tr_fusing how, const float *radii, const tr_torch_angles *angles, float *x,
                           float *y, size_t count) {
  // Two short loops overlap their trips better than one long one.
  direction rests[TR_TORCH_PAIRS / 4];
  for (size_t i = 0; i < count; i += 4) rests[i / 4] = direction_of(how, load_f32x4(angles->rests + i));
  for (size_t i = 0; i < count; i += 4) {
    const direction rest = rests[i / 4];
    const u32x4 quadrant = load_u32x4(angles->quadrants + i), sign = 1U << 31;
    const i32x4 is_odd = (i32x4)(quadrant << 31) >> 31;
    const u32x4 cosine = (u32x4)select_f32x4(is_odd, rest.sine, rest.cosine) ^ ((quadrant + 1) << 30 & sign);
    const u32x4 sine = (u32x4)select_f32x4(is_odd, rest.cosine, rest.sine) ^ (quadrant << 30 & sign);
    const f32x4 radius = load_f32x4(radii + i);
    // Adding zero leaves no -0 where the radius is zero.
    store_f32x4(x + i, radius * (f32x4)cosine + 0);
    store_f32x4(y + i, radius * (f32x4)sine + 0);
  }
}

void tr_torch_points(const float *radii, const tr_torch_angles *angles, float *x, float *y, size_t count) {
  TR_WITH_BEST_FUSING(find_points, radii, angles, x, y, count);
}
