// Bools and dtypes of 8 or 16 bits are held, and worked on, in 32 bits.
#pragma once

#include "state/lowering.h"

// Wraps or rounds such values to their dtype, in whole vectors. Values that already fit do not change.
void tr_narrow(uint32_t dtype, char *values, uint32_t count);

// Spreads packed bools and short integers, as the engine draws them, over 32 bits each.
void tr_widen(uint32_t dtype, char *values, uint32_t count);

void tr_emit_narrowing(tr_lowering *lowering, uint32_t dtype, uint32_t address, uint32_t count);

// The same for an equation's result, if its dtype has 8 or 16 bits.
void tr_narrow_result(tr_lowering *lowering, const tr_equation *equation);
