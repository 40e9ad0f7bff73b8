// The wrapper's exports for `numpy`, beside its samplers.
#pragma once

#include "numpy/integers.h"
#include "numpy/law.h"
#include "numpy/picks.h"
#include "numpy/seeding.h"
