#include "signal/elementwise.h"

#include "fft/fft.h"
#include "signal/complex.h"

// Marks a loop too short or too rare to be worth the bytes that vectorising it would take.
#define SCALAR _Pragma("clang loop vectorize(disable) unroll(disable)")

#define TR_TEMPLATE "signal/elementwise.inc"
#include "math/each_real.h"

const tr_elementwise *tr_elementwise_for(tr_dtype dtype) {
  return dtype == TR_FLOAT64 || dtype == TR_COMPLEX128 ? &loops_f64 : &loops_f32;
}
