#include "math/normal.h"

#include <float.h>

#include "math/special.h"

#define TR_TEMPLATE "math/normal.inc"
#include "math/each_real.h"
