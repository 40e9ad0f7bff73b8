// The Box-Muller transform: two normals are the coordinates of a point at a random radius and angle.
//
// Each function works on up to TR_TORCH_PAIRS pairs, in whole vectors.
#pragma once

#include "base/row.h"
#include "math/fused.h"

enum { TR_TORCH_PAIRS = TR_LANES / 2 };

// Each u in (0, 1] becomes sqrt(-2 log u), with the bits of PyTorch's AVX2 kernel.
void tr_torch_radii_f32(float *u, size_t count);
void tr_torch_radii_f64(double *u, size_t count);

// Angles, as a number of right angles and a rest of at most half of one.
typedef struct {
  uint32_t quadrants[TR_TORCH_PAIRS];
  float rests[TR_TORCH_PAIRS];
} tr_torch_angles;

// Sets angles `i` to `i + 3` as that kernel does, from fractions of a turn.
TR_INLINE void tr_torch_set_angles(tr_torch_angles *angles, size_t i, f32x4 turns) {
  const f32x4 angle = turns * 0x1.921fb6p2F;
  const i32x4 quadrant = (TR_CONVERT(angle * 0x1.45f306p0F, i32x4) + 1) >> 1;
  const f32x4 n = TR_CONVERT(quadrant, f32x4);
  store_i32x4(angles->quadrants + i, quadrant);
  const f32x4 near = (angle - n * 0x1.92p0F) - n * 0x1.fb4p-12F, last_part = 0x1.4442d2p-24F;
  // Only this product can be inexact, and that shows only in a tiny rest.
  const bool is_tiny = set_lanes_i32x4(TR_ABS(near) < 0x1p-16F) != 0;
  store_f32x4(angles->rests + i, __builtin_expect(is_tiny, false) ? tr_fused(TR_IMITATED, -n, last_part, near)
                                                                  : near - n * last_part);
}

// The points' coordinates. `x` or `y` may be `radii`.
void tr_torch_points(const float *radii, const tr_torch_angles *angles, float *x, float *y, size_t count);
