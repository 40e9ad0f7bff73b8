// The ops that move elements between arrays of different shapes.
#pragma once

#include "state/program.h"

// A ref op or a slice. The result of an update must already hold its first operand.
tr_fault tr_access_window(tr_program *program, const tr_equation *equation, tr_failure *failure);

void tr_broadcast(tr_program *program, const tr_equation *equation);
