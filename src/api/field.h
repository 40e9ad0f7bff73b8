// The wrapper's exports for `field`.
#pragma once

#include "field/filter.h"
#include "field/kernel.h"
#include "field/spectrum.h"
