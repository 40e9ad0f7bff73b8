// What a sampler is to the engine in blocked/, which works out keys and positions for it.
#pragma once

#include <stdbool.h>

#include "prng/keys.h"
#include "tilerand.h"

// Up to TR_LANES draws of one request. A "whole" sampler is given one key instead, and makes all `at.total`
// draws.
typedef struct {
  const tr_request *request;
  const tr_keys *keys;
  tr_positions at;
} tr_draws;

// Writes `request->width` values for each draw. Where that is 1 and the sampler is not whole, `out` has room
// for TR_PADDED(count) of them.
typedef tr_status tr_sampler_kernel(const tr_draws *draws, void *out);

#define TR_DTYPE_BIT(dtype) (1U << (dtype))

enum {
  TR_SIGNED_DTYPES =
      TR_DTYPE_BIT(TR_INT8) | TR_DTYPE_BIT(TR_INT16) | TR_DTYPE_BIT(TR_INT32) | TR_DTYPE_BIT(TR_INT64),
  TR_UNSIGNED_DTYPES =
      TR_DTYPE_BIT(TR_UINT8) | TR_DTYPE_BIT(TR_UINT16) | TR_DTYPE_BIT(TR_UINT32) | TR_DTYPE_BIT(TR_UINT64),
  TR_FLOAT_DTYPES = TR_DTYPE_BIT(TR_FLOAT32) | TR_DTYPE_BIT(TR_FLOAT64),
  TR_HALF_DTYPES = TR_DTYPE_BIT(TR_FLOAT16) | TR_DTYPE_BIT(TR_BFLOAT16),
  TR_COMPLEX_DTYPES = TR_DTYPE_BIT(TR_COMPLEX64) | TR_DTYPE_BIT(TR_COMPLEX128),
  TR_INTEGER_DTYPES = TR_SIGNED_DTYPES | TR_UNSIGNED_DTYPES,
  TR_INDEX_DTYPES = TR_DTYPE_BIT(TR_INT32) | TR_DTYPE_BIT(TR_INT64),
};

typedef struct {
  tr_sampler_kernel *kernel;
  uint16_t dtypes;     // the TR_DTYPE_BITs that it can give
  uint8_t parameters;  // how many must be given
  bool gives_vectors;  // whether `width` may differ from 1
  bool is_whole;       // whether a draw depends on the rest of its array
} tr_sampler_info;

extern const tr_sampler_info TR_SAMPLERS[TR_SAMPLER_COUNT];

// Whether each of the first `count` parameters has one value for all draws.
bool tr_parameters_are_constant(const tr_request *request, size_t count);

// For each draw, the flat index into the parameter's `shape` that broadcasts to it. `out` is a whole tr_row.
void tr_parameter_indices(const tr_request *request, size_t which, const tr_positions *at, uint32_t *out);

// For each draw, the parameter's value, of 4 or 8 bytes. Pads `out` to a multiple of 4 values with the first.
void tr_parameter_values(const tr_request *request, size_t which, const tr_positions *at, size_t value_bytes,
                         void *out);

// Keeps the low `bytes` bytes (1, 2 or 4) of each word. `out` needs room for TR_PADDED(count) values.
void tr_narrow_words(const uint32_t *words, size_t count, size_t bytes, void *out);
