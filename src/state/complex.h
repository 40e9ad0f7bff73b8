#pragma once

#include "state/maps.h"

// The loop for a tr_map on complex numbers, or NULL if the op treats their parts as any other reals.
tr_step_call *tr_complex_loop(tr_op op);
