// Steps that hand a job to the sampling engine.
#pragma once

#include "state/lowering.h"

// A step that draws an equation's result from its first operand's keys. It counts toward a loop's work.
tr_step tr_start_draws(tr_lowering *lowering, const tr_equation *equation, tr_step_call *call);

// Has each of the equation's keys, or each tile's, draw an array of `sizes`. Its other operands are the
// parameters.
void tr_emit_draws(tr_lowering *lowering, const tr_equation *equation, const tr_draw *draw,
                   const tr_shape *sizes);
