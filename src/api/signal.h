// The wrapper's exports for `signal`.
#pragma once

#include "signal/convolve.h"
#include "signal/convolver.h"
#include "signal/hilbert.h"
#include "signal/mel.h"
#include "signal/power.h"
#include "signal/stft.h"
#include "signal/window.h"
