// XLA's series for log1p near zero, to the last bit.
#include "math/log.h"
#include "math/polynomial.h"

#define TR_TEMPLATE "math/log1p_series.inc"
#include "math/each_real.h"
