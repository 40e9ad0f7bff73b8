#include "field/band.h"

#include <math.h>

#include "base/memory.h"
#include "math/constants.h"
#include "math/elementary.h"

// In cycles a lattice point: a lattice holds all of the power below the first, and none above the second.
static const double HOLDS_ALL = 0.15, HOLDS_NONE = 0.5;

// What one axis contributes at one of its frequencies.
typedef struct {
  double own, next;  // to the squared frequency, on the band's lattice and on the next
  double droop;      // to the gain of refining
  double weight;     // to the share of the grid that the frequency stands for
} axis_terms;

static double smoothstep(double t) {
  return t * t * (3 - 2 * t);
}

// The share of the power at a squared frequency that lies on a lattice or on coarser ones.
static double held_share(double squared) {
  if (squared >= HOLDS_NONE * HOLDS_NONE) return 0;
  if (squared <= HOLDS_ALL * HOLDS_ALL) return 1;
  return smoothstep(smoothstep((HOLDS_NONE - sqrt(squared)) / (HOLDS_NONE - HOLDS_ALL)));
}

// Each halving of the spacing has the gain cos(pi f)^8, at f cycles a new point.
static double droop_of(double frequency, uint32_t shift) {
  double angle[4] = {TR_PI * frequency}, sine[4], cosine[4];
  tr_sincos_f64(angle, sine, cosine, 1);
  double product = 1, halved = cosine[0];
  for (uint32_t i = 0; i < shift; i++) {
    halved = sqrt((1 + halved) / 2);
    product *= halved;
  }
  for (int i = 0; i < 3; i++) product *= product;
  return product;
}

// An axis whose lattice is the cells themselves limits no frequency.
static void fill_terms(const tr_orthant *orthant, int axis, uint32_t shift, uint32_t next_shift,
                       axis_terms *terms) {
  for (uint32_t i = 0; i < orthant->kept[axis]; i++) {
    const double frequency = (double)i / orthant->period[axis];
    terms[i] = (axis_terms){
        .own = shift > 0 ? frequency * frequency : 0,
        .next = next_shift > 0 ? 4 * frequency * frequency : 0,
        .droop = droop_of(frequency, shift),
        .weight = (double)tr_orthant_copies(orthant, axis, i) / orthant->period[axis],
    };
  }
}

static axis_terms joined(axis_terms a, axis_terms b) {
  return (axis_terms){a.own + b.own, a.next + b.next, a.droop * b.droop, a.weight * b.weight};
}

// The terms of the first two axes, for a row of the orthant.
static axis_terms row_terms(const tr_orthant *orthant, axis_terms *const terms[], size_t row) {
  return joined(terms[0][row / orthant->kept[1]], terms[1][row % orthant->kept[1]]);
}

// Keeps the band's part of each power, and gives their mean.
static double cut_band(const tr_orthant *orthant, axis_terms *const terms[], bool is_last, double *values) {
  double mean = 0;
  for (size_t row = 0; row < orthant->size / orthant->kept[2]; row++) {
    const axis_terms outer = row_terms(orthant, terms, row);
    for (uint32_t k = 0; k < orthant->kept[2]; k++, values++) {
      const axis_terms at = joined(outer, terms[2][k]);
      const double share = held_share(at.own) - (is_last ? 0 : held_share(at.next));
      *values *= TR_MAX(share, 0);
      mean += at.weight * *values;
    }
  }
  return mean;
}

// Turns powers of the given mean into gains, and gives their mean square.
static double take_gains(const tr_orthant *orthant, axis_terms *const terms[], double mean, double *values) {
  double energy = 0;
  for (size_t row = 0; row < orthant->size / orthant->kept[2]; row++) {
    const axis_terms outer = row_terms(orthant, terms, row);
    for (uint32_t k = 0; k < orthant->kept[2]; k++, values++) {
      const axis_terms at = joined(outer, terms[2][k]);
      *values = sqrt(*values / mean) / at.droop;
      energy += at.weight * *values * *values;
    }
  }
  return energy;
}

tr_status tr_field_band_gains(const tr_shape *grid, tr_band *band, double *values) {
  const tr_orthant orthant = tr_orthant_of(grid);
  axis_terms *terms[TR_FIELD_MAX_RANK];
  terms[0] = tr_alloc_array(orthant.kept[0] + orthant.kept[1] + orthant.kept[2], sizeof(axis_terms));
  if (!terms[0]) return TR_NO_MEMORY;
  bool is_last = true;
  for (int axis = 0, given = (int)grid->rank - TR_FIELD_MAX_RANK; axis < TR_FIELD_MAX_RANK; axis++, given++) {
    if (axis > 0) terms[axis] = terms[axis - 1] + orthant.kept[axis - 1];
    const uint32_t next_shift = given < 0 ? 0 : band->next_shifts[given];
    fill_terms(&orthant, axis, given < 0 ? 0 : band->shifts[given], next_shift, terms[axis]);
    is_last = is_last && next_shift == 0;
  }
  band->power = cut_band(&orthant, terms, is_last, values);
  band->energy = band->power > 0 ? take_gains(&orthant, terms, band->power, values) : 0;
  tr_free(terms[0]);
  return TR_OK;
}
