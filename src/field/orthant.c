#include "field/orthant.h"

tr_orthant tr_orthant_of(const tr_shape *grid) {
  tr_orthant orthant = {.size = 1};
  const uint32_t missing = TR_FIELD_MAX_RANK - grid->rank;
  for (uint32_t axis = 0; axis < TR_FIELD_MAX_RANK; axis++) {
    orthant.period[axis] = axis < missing ? 1 : grid->dims[axis - missing];
    orthant.kept[axis] = orthant.period[axis] / 2 + 1;
    orthant.size *= orthant.kept[axis];
  }
  return orthant;
}
