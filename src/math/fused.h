// The fused multiply-add of XLA's float32 recipes: by the engine's instruction, or by imitation.
//
// Relaxed SIMD has the instruction, but a module that holds it loads only where that is supported, and even
// there it need not fuse. So the build leaves a placeholder for it, the loader puts it back where it can, and
// tr_has_fma tries what is there. tests/c/fused_exhaustive.c shows that each recipe gives the same bits
// either way, for every input. One with too many inputs to try is TR_IMITATED on every engine.
#pragma once

#include "math/lanes.h"
#include "tilerand.h"

typedef enum { TR_IMITATED, TR_BY_INSTRUCTION } tr_fusing;

// Whether TR_BY_INSTRUCTION may be used.
TR_API uint32_t tr_has_fma(void);

#ifndef __wasm_simd128__
// What tr_has_fma says in a native build.
extern bool tr_native_fma;
#endif

// Calls an inline recipe, whose first parameter is a tr_fusing, in the quickest way that the engine has.
#define TR_WITH_BEST_FUSING(recipe, ...) \
  (tr_has_fma() ? recipe(TR_BY_INSTRUCTION, __VA_ARGS__) : recipe(TR_IMITATED, __VA_ARGS__))

// a * b + c. `how` must be a constant. The imitation rounds to double first, which changes about one result
// in 2^29; tr_fma_f32 changes none, at several times the cost.
TR_INLINE f32x4 tr_fused(tr_fusing how, f32x4 a, f32x4 b, f32x4 c) {
  if (how == TR_IMITATED) {
    const widened x = widen(a), y = widen(b), z = widen(c);
    return narrow(x.low * y.low + z.low, x.high * y.high + z.high);
  }
  return TR_BY_TARGET(__builtin_wasm_relaxed_madd_f32x4(a, b, c),
                      ((f32x4){__builtin_fmaf(a.x, b.x, c.x), __builtin_fmaf(a.y, b.y, c.y),
                               __builtin_fmaf(a.z, b.z, c.z), __builtin_fmaf(a.w, b.w, c.w)}));
}

// A step that XLA fuses, in a recipe for both widths. Doubles have no cheap imitation, and round twice.
TR_INLINE f32x4 multiply_add_f32x4(f32x4 a, f32x4 b, f32x4 c) {
  return tr_fused(TR_IMITATED, a, b, c);
}

TR_INLINE f64x2 multiply_add_f64x2(f64x2 a, f64x2 b, f64x2 c) {
  return a * b + c;
}

// Horner's rule, highest coefficient first.
TR_INLINE f32x4 tr_horner(tr_fusing how, const float *coefficients, size_t terms, f32x4 x) {
  f32x4 sum = coefficients[0];
  TR_UNROLL for (size_t i = 1; i < terms; i++) sum = tr_fused(how, sum, x, coefficients[i]);
  return sum;
}
