// Ref programs. A builder checks equations one at a time, so that the tracer can throw from the line at
// fault. The functions that take a program trust it to be one that tr_builder_finish has accepted.
#pragma once

#include "state/program.h"

// The builder is the caller's storage. Free its `program` with tr_free, whatever has failed.
TR_API tr_fault tr_builder_start(tr_builder *builder, uint32_t clamps);

// Completes the equation and adds it. A refusal leaves the builder as it was.
TR_API tr_fault tr_builder_append(tr_builder *builder, tr_equation *equation);

// Gives every value its address. Nothing may be appended afterwards.
TR_API tr_fault tr_builder_finish(tr_builder *builder);

// Appends the pure form of `program` to a builder that has just started.
TR_API tr_fault tr_program_discharge(const tr_program *program, tr_builder *builder);

// `program` must head a 16-byte-aligned block of its `run_bytes`, with inputs and constants at their
// addresses. A run uses the block up.
TR_API tr_fault tr_program_run(tr_program *program);
