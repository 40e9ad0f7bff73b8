// The ops that are calls to the sampling engine and the FFT.
#pragma once

#include "state/program.h"

// The dtypes that a sampler op can give, a bit each.
uint32_t tr_sampler_dtypes(tr_op op);

// The equation comes in with its operand's type, and leaves with its own.
tr_fault tr_check_fft(tr_equation *equation);

// What an fft equation's plan holds.
uint64_t tr_fft_equation_bytes(const tr_program *program, const tr_equation *equation);

// Neither result may be empty.
tr_fault tr_run_draw(tr_program *program, const tr_equation *equation, tr_failure *failure);
tr_fault tr_run_fft(tr_program *program, tr_equation *equation);
