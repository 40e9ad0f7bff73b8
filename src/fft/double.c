// The engine in double precision.
#include "base/vector.h"

typedef double real;
typedef f64x2 vreal __attribute__((aligned(sizeof(real))));

#define LANES 2
#define PREPARE_STAGE tr_fft_prepare_double
#define KISS_NAME(name) tr_kiss_double_##name

#define EVEN_LANES 0, 2
#define ODD_LANES 1, 3
#define ZIPPED_LOW_LANES 0, 2
#define ZIPPED_HIGH_LANES 1, 3
#define REVERSED_LANES 1, 0

#include "fft/kernel/engine.h"
