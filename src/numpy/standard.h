// The standard variates that the rest are made from, each by its class's own method. float32 is a Generator's
// alone.
#pragma once

#include "numpy/source.h"

double tr_numpy_normal(tr_numpy_source *source);
double tr_numpy_exponential(tr_numpy_source *source);

// The next `count` of those, up to TR_LANES. `out` needs room for an even count.
void tr_numpy_normals(tr_numpy_source *source, double *out, size_t count);
void tr_numpy_exponentials(tr_numpy_source *source, double *out, size_t count);

// As tr_libm_logs, negated.
void tr_numpy_negative_logs(const double *x, double *out, size_t count);

float tr_numpy_gamma_f32(tr_numpy_source *source, float shape);
double tr_numpy_gamma_f64(tr_numpy_source *source, double shape);

// Either shape may be 0, but not both.
double tr_numpy_beta(tr_numpy_source *source, double a, double b);
