// The engine in single precision.
#include "base/vector.h"

typedef float real;
typedef f32x4 vreal __attribute__((aligned(sizeof(real))));

#define LANES 4
#define PREPARE_STAGE tr_fft_prepare_single
#define KISS_NAME(name) tr_kiss_single_##name

#define EVEN_LANES 0, 2, 4, 6
#define ODD_LANES 1, 3, 5, 7
#define ZIPPED_LOW_LANES 0, 4, 1, 5
#define ZIPPED_HIGH_LANES 2, 6, 3, 7
#define REVERSED_LANES 3, 2, 1, 0

#include "fft/kernel/engine.h"
