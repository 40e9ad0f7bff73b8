// Compiles what is written once for both precisions, with four floats to a vector.
#define REAL_BITS 32

#include "fft/dct/planner.h"
#include "fft/peak.h"
#include "fft/planner.h"
#include "fft/polar.h"
#include "fft/range.h"
