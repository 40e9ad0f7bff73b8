#include "signal/elementwise.h"

// Marks a loop over less than a vector, which the compiler would otherwise vectorise again.
#define TAIL _Pragma("clang loop vectorize(disable) unroll(disable)")

#define TR_TEMPLATE "signal/elementwise.inc"
#include "math/each_real.h"

const tr_elementwise *tr_elementwise_for(tr_dtype dtype) {
  return dtype == TR_FLOAT64 || dtype == TR_COMPLEX128 ? &loops_f64 : &loops_f32;
}
