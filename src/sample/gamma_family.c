// The samplers that JAX composes from gamma draws.
#include <math.h>

#include "base/memory.h"
#include "math/elementary.h"
#include "sample/components.h"
#include "sample/gamma.h"
#include "sample/primitives.h"

#define TR_TEMPLATE "sample/gamma_family.inc"
#include "math/each_real.h"

TR_KERNEL_BY_DTYPE(gamma_family)

tr_status tr_sample_dirichlet(const tr_draws *draws, void *out) {
  return draws->request->dtype == TR_FLOAT32 ? dirichlet_f32(draws, out) : dirichlet_f64(draws, out);
}

tr_status tr_sample_ball(const tr_draws *draws, void *out) {
  return draws->request->dtype == TR_FLOAT32 ? ball_f32(draws, out) : ball_f64(draws, out);
}
