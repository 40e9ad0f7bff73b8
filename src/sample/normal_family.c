// Continuous distributions that are made from normals.
#include "math/elementary.h"
#include "math/lanes.h"
#include "math/special.h"
#include "sample/direct.h"
#include "sample/pending.h"
#include "sample/primitives.h"

// wald multiplies a normal's error by about (mean * normal^2)^2. Where that could show, this replaces a
// quick float64 normal by one with XLA's very bits.
static void sharpen_normals(const tr_keys *keys, const tr_positions *at, const double *means,
                            double *normals) {
  const double harmless = 32;
  tr_lane_list delicate;
  delicate.count = 0;
  for (size_t i = 0; i < at->count; i += 2) {
    const f64x2 normal = load_f64x2(normals + i);
    tr_list_append(&delicate, i, set_lanes_i64x2(load_f64x2(means + i) * normal * normal > harmless));
  }
  if (!tr_list_close(&delicate, at->count)) return;
  double exact[TR_ROW];
  tr_signed_uniform_f64(keys, at, exact);
  tr_gather(exact, sizeof *exact, &delicate, exact);
  tr_exact_erfinv_f64(exact, exact, delicate.count);
  for (size_t i = 0; i < delicate.count; i++) normals[delicate.lane[i]] = exact[i] * TR_SQRT_TWO;
}

#define TR_TEMPLATE "sample/normal_family.inc"
#include "math/each_real.h"

TR_KERNEL_BY_DTYPE(double_sided_maxwell)
TR_KERNEL_BY_DTYPE(lognormal)
TR_KERNEL_BY_DTYPE(maxwell)
TR_KERNEL_BY_DTYPE(truncated_normal)
TR_KERNEL_BY_DTYPE(wald)
