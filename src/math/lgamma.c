// XLA's lgamma: the Lanczos approximation with g = 7 and nine terms.
#include <math.h>

#include "base/memory.h"
#include "math/elementary.h"
#include "math/polynomial.h"
#include "math/special.h"

static const double LANCZOS_BASE = 0x1.ffffffffff95p-1;
static const double LANCZOS[] = {0x1.52429b6c30b05p+9,  -0x1.3ac8e8ed4171bp+10, 0x1.81a9661d3b4d8p+9,
                                 -0x1.613ae51a32f5dp+7, 0x1.903c27f8b9c81p+3,   -0x1.1bcb2992b2855p-3,
                                 0x1.4f0514e4e324fp-17, 0x1.435508f3faeefp-23};
static const double SHIFT = 7.5;  // g + 1/2
static const double LOG_SHIFT = 0x1.01e85798eb9a3p+1, LOG_SQRT_TWO_PI = 0x1.d67f1c864beb4p-1;

#define TR_TEMPLATE "math/lgamma.inc"
#include "math/each_real.h"
