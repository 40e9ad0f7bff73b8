// Forward transforms of 1, 2, 4 and 8 points held in registers.
#pragma once

#include "fft/kernel/cvec.h"

enum { MAX_RADIX = 8 };

// a, b = a + b, a - b
TR_INLINE void cross(cvec *a, cvec *b, cvec x, cvec y) {
  *a = add(x, y);
  *b = subtract(x, y);
}

// a, b = x - iy, x + iy
TR_INLINE void cross_turned(cvec *a, cvec *b, cvec x, cvec y) {
  *a = (cvec){x.r + y.i, x.i - y.r};
  *b = (cvec){x.r - y.i, x.i + y.r};
}

TR_INLINE void butterfly4(cvec *v, size_t step) {
  cvec even_sum, even_difference, odd_sum, odd_difference;
  cross(&even_sum, &even_difference, v[0], v[2 * step]);
  cross(&odd_sum, &odd_difference, v[step], v[3 * step]);
  cross(&v[0], &v[2 * step], even_sum, odd_sum);
  cross_turned(&v[step], &v[3 * step], even_difference, odd_difference);
}

// a * exp(-i pi / 4)
TR_INLINE cvec eighth_turn(cvec a) {
  return scaled((cvec){a.r + a.i, a.i - a.r}, (real)0.70710678118654752440);
}

TR_INLINE void butterfly8(cvec *v) {
  cvec halves[8];
  EACH(i, 8) halves[i] = v[i];
  butterfly4(halves, 2);
  butterfly4(halves + 1, 2);
  cross(&v[0], &v[4], halves[0], halves[1]);
  cross(&v[1], &v[5], halves[2], eighth_turn(halves[3]));
  cross_turned(&v[2], &v[6], halves[4], halves[5]);
  cross_turned(&v[3], &v[7], halves[6], eighth_turn(halves[7]));
}

// `radix` must be a constant.
TR_INLINE void butterfly(cvec *v, size_t radix) {
  if (radix == 2) cross(&v[0], &v[1], v[0], v[1]);
  if (radix == 4) butterfly4(v, 1);
  if (radix == 8) butterfly8(v);
}
