// Continuous distributions that are made from normals.
#include "math/elementary.h"
#include "math/special.h"
#include "sample/direct.h"
#include "sample/primitives.h"

#define TR_TEMPLATE "sample/normal_family.inc"
#include "math/each_real.h"

TR_KERNEL_BY_DTYPE(double_sided_maxwell)
TR_KERNEL_BY_DTYPE(lognormal)
TR_KERNEL_BY_DTYPE(maxwell)
TR_KERNEL_BY_DTYPE(truncated_normal)
TR_KERNEL_BY_DTYPE(wald)
