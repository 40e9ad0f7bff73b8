// One band of a field at every scale: about an octave of its spectrum, made on a lattice of its own.
#pragma once

#include "field/orthant.h"

typedef struct tr_band {
  // The lattice's points are 2^shifts[a] cells apart on axis a.
  uint32_t shifts[TR_FIELD_MAX_RANK];
  uint32_t next_shifts[TR_FIELD_MAX_RANK];  // the same for the next coarser band; all 0 if there is none

  // tr_field_band_gains sets these.
  double power;   // the mean over the grid of the band's part of the powers
  double energy;  // the mean square of the gains
} tr_band;

// Turns the powers at the lattice's frequencies into the gains that give the band, with variance 1, once
// tr_field_refine has brought it down to the cells. The gains mean nothing if `power` is 0.
TR_API tr_status tr_field_band_gains(const tr_shape *grid, tr_band *band, double *values);
