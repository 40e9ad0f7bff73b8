// The scalar samplers that JAX composes from gamma draws.
#include "math/elementary.h"
#include "sample/gamma.h"
#include "sample/primitives.h"

#define TR_TEMPLATE "sample/gamma_family.inc"
#include "math/each_real.h"

TR_KERNEL_BY_DTYPE(gamma_family)
