// Marsaglia and Tsang, "A simple method for generating gamma variables", 2000, with a key for each element.
// XLA starts the square root in `spread` from the CPU's own estimate, so JAX's last bits depend on the CPU.
#include "sample/gamma.h"

#include <float.h>

#include "math/elementary.h"
#include "sample/pending.h"
#include "sample/primitives.h"

#define TR_TEMPLATE "sample/gamma.inc"
#include "math/each_real.h"
