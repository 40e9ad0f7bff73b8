// The precision that the methods are compiled for. The file that includes them defines REAL_BITS first.
#pragma once

#include <float.h>

#include "base/vector.h"
#include "math/lanes.h"

// The lists of lanes are for shuffles of two vectors, in which the second one's lanes follow the first's.
#if REAL_BITS == 32

typedef float real;
typedef f32x4 vreal __attribute__((aligned(sizeof(real))));
typedef i32x4 vmask;

#define LANES 4
#define LEAST_NORMAL FLT_MIN
#define GREATEST_FINITE FLT_MAX
#define FOR_REAL(name) name##_f32
#define FOR_VREAL(name) name##_f32x4
#define KISS_NAME(name) tr_kiss_single_##name

#define EVEN_LANES 0, 2, 4, 6
#define ODD_LANES 1, 3, 5, 7
#define ZIPPED_LOW_LANES 0, 4, 1, 5
#define ZIPPED_HIGH_LANES 2, 6, 3, 7
#define REVERSED_LANES 3, 2, 1, 0

#elif REAL_BITS == 64

typedef double real;
typedef f64x2 vreal __attribute__((aligned(sizeof(real))));
typedef i64x2 vmask;

#define LANES 2
#define LEAST_NORMAL DBL_MIN
#define GREATEST_FINITE DBL_MAX
#define FOR_REAL(name) name##_f64
#define FOR_VREAL(name) name##_f64x2
#define KISS_NAME(name) tr_kiss_double_##name

#define EVEN_LANES 0, 2
#define ODD_LANES 1, 3
#define ZIPPED_LOW_LANES 0, 2
#define ZIPPED_HIGH_LANES 1, 3
#define REVERSED_LANES 1, 0

#else
#error "REAL_BITS must be 32 or 64"
#endif

TR_INLINE vreal where(vmask mask, vreal if_set, vreal if_clear) {
  return FOR_VREAL(select)(mask, if_set, if_clear);
}

// These two keep a NaN in `x`, and pass over one in `bound`.
TR_INLINE vreal at_least(vreal x, vreal bound) {
  return FOR_VREAL(at_least)(x, bound);
}

TR_INLINE vreal at_most(vreal x, vreal bound) {
  return FOR_VREAL(at_most)(x, bound);
}
