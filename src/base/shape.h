// Shapes and element types.
#pragma once

#include <stdbool.h>

#include "tilerand.h"

// The number of elements, or UINT64_MAX from about 2^63 on.
uint64_t tr_shape_size(const tr_shape *shape);

bool tr_shape_equal(const tr_shape *a, const tr_shape *b);

// Bytes an element as stored.
size_t tr_dtype_bytes(tr_dtype dtype);
