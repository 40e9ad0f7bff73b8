// What other float32 functions need of the logarithm beyond elementary.h.
#pragma once

#include <stddef.h>

// log1p(x) + offset, each as XLA. Faster than two passes, because a large offset hides most rounding errors.
void tr_log1p_plus_f32(const float *x, float offset, float *out, size_t count);
