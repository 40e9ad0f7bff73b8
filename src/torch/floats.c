#include "torch/floats.h"

#include <float.h>

void tr_torch_round_units(tr_dtype dtype, float *x, size_t count) {
  tr_round_if_half_f32(dtype, x, count);
  for (size_t i = 0; i < count; i += 4)
    store_f32x4(x + i, select_f32x4(load_f32x4(x + i) == 1, 0, load_f32x4(x + i)));
}

double tr_torch_greatest(tr_dtype dtype) {
  if (dtype == TR_FLOAT16) return 0x1.ffcp15;
  if (dtype == TR_BFLOAT16) return 0x1.fep127;
  return dtype == TR_FLOAT32 ? FLT_MAX : DBL_MAX;
}
