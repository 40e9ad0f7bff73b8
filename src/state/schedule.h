#pragma once

#include "state/program.h"

// Chooses each equation's action, and links those that have work to do. Values must have their addresses.
void tr_schedule(tr_program *program);
