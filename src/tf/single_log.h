#pragma once

#include <stddef.h>

// glibc's logf, which TensorFlow's eager kernels call and which rounds otherwise than XLA's. For positive
// normal numbers, in place, in whole vectors.
void tr_tf_glibc_log(float *values, size_t count);
