#pragma once

#include <math.h>

#include "math/lanes.h"

// The largest of some numbers, or -INFINITY if there are none. It takes four vectors at a time, since each
// comparison waits for the one before it.
static inline double tr_largest(const double *x, size_t count) {
  f64x2 tops[4] = {-INFINITY, -INFINITY, -INFINITY, -INFINITY};
  size_t i = 0;
  for (; i + 8 <= count; i += 8)
    TR_REPEAT (v, 4) tops[v] = at_least_f64x2(tops[v], load_f64x2(x + i + 2 * v));
  f64x2 top = at_least_f64x2(at_least_f64x2(tops[0], tops[1]), at_least_f64x2(tops[2], tops[3]));
  for (; i < count; i++) top = at_least_f64x2(top, x[i]);
  return at_least_f64x2(top, top.yx).x;
}
