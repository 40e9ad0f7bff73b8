// Convolution summed term by term, which beats the FFT when one array is small.
#pragma once

#include <stdbool.h>

#include "signal/convolve.h"

// Whether tr_convolve_directly can do a job, in less time than the FFT and no more memory.
bool tr_direct_is_quicker(const tr_convolution *job);

tr_status tr_convolve_directly(const tr_convolution *job, const void *a, const void *b, void *out);
