// Reading, rounding and checking a request's parameters.
#pragma once

#include "tf/request.h"

// Elements [first, first + count) of both parameters, broadcast to `shape`. One more may be written.
void tr_tf_read_parameters(const tr_tf_request *request, const tr_shape *shape, uint32_t first,
                           uint32_t count, double *firsts, double *seconds);

// Rounds floats to float16 or bfloat16 if that is the dtype. This and the next work on multiples of 4.
void tr_tf_narrow(tr_dtype dtype, float *values, uint32_t count);

// Rounds doubles to a float dtype: through float32, and with subnormal numbers taken for 0, as TensorFlow
// does.
void tr_tf_round(tr_dtype dtype, double *values, uint32_t count);

// The largest finite value of a float or signed integer dtype that a double holds.
double tr_tf_highest(tr_dtype dtype);

// Rounds the parameters to their precision, and looks for one outside the distribution's domain.
tr_tf_fault tr_tf_admit_parameters(tr_tf_request *request);
