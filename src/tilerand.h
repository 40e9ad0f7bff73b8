// tilerand's C interface: what the WebAssembly module exports to any host.
//
// The module imports nothing. Pointers are 32-bit offsets into its exported `memory`; take blocks from
// tr_alloc, and fetch the memory's buffer anew after any call, since it may have grown. Arrays are row-major
// and little-endian, with complex numbers interleaved.
#pragma once

#include <stddef.h>
#include <stdint.h>

#define TR_API __attribute__((visibility("default")))

// ---- Statuses, types and limits ----

typedef enum tr_status {
  TR_OK,
  TR_NO_MEMORY,
  TR_INVALID_ARGUMENT,
  TR_TOO_LARGE,  // past one of the limits below
} tr_status;

// A bool is one byte. A float16 or bfloat16 is held as the float32 of the same value.
typedef enum tr_dtype {
  TR_BOOL,
  TR_INT8,
  TR_INT16,
  TR_INT32,
  TR_INT64,
  TR_UINT8,
  TR_UINT16,
  TR_UINT32,
  TR_UINT64,
  TR_FLOAT16,
  TR_BFLOAT16,
  TR_FLOAT32,
  TR_FLOAT64,
  TR_COMPLEX64,
  TR_COMPLEX128,
} tr_dtype;

enum {
  TR_MAX_RANK = 16,
  TR_MAX_WORKING_MIB = 2048,  // what one job may hold inside the module
};

typedef struct tr_shape {
  uint32_t rank;
  uint32_t dims[TR_MAX_RANK];
} tr_shape;

// ---- Memory ----

// Returns a 16-byte-aligned block, or NULL.
TR_API void *tr_alloc(size_t bytes);
TR_API void tr_free(void *block);

// ---- Keys ----

// ---- Sampling ----

// ---- FFT ----
