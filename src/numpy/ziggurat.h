// A Generator's normals and exponentials, by the ziggurat (Marsaglia and Tsang, 2000).
#pragma once

#include "numpy/source.h"

typedef enum { TR_NUMPY_NORMAL, TR_NUMPY_EXPONENTIAL } tr_numpy_curve;

float tr_ziggurat_f32(tr_numpy_source *source, tr_numpy_curve curve);
double tr_ziggurat_f64(tr_numpy_source *source, tr_numpy_curve curve);

// The next `count` of those, up to TR_LANES.
void tr_ziggurat_fill_f32(tr_numpy_source *source, tr_numpy_curve curve, float *out, size_t count);
void tr_ziggurat_fill_f64(tr_numpy_source *source, tr_numpy_curve curve, double *out, size_t count);
