// The ops that are calls to the sampling engine and the FFT.
#pragma once

#include "state/program.h"

// The dtypes that a sampler op can give, a bit each.
uint32_t tr_sampler_dtypes(tr_op op);

// The equation comes in with its operand's type, and leaves with its own.
tr_fault tr_check_fft(tr_equation *equation);

// What an fft equation's plan holds.
uint64_t tr_fft_equation_bytes(const tr_program *program, const tr_equation *equation);
