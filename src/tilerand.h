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

// The first four are lax.fft's. Sign, scaling and layout are NumPy's.
typedef enum tr_fft_type {
  TR_FFT_TYPE_FFT,
  TR_FFT_TYPE_IFFT,
  TR_FFT_TYPE_RFFT,
  TR_FFT_TYPE_IRFFT,
  TR_FFT_TYPE_HFFT,
  TR_FFT_TYPE_IHFFT,
} tr_fft_type;

typedef enum tr_fft_norm {
  TR_FFT_NORM_BACKWARD,
  TR_FFT_NORM_ORTHO,
  TR_FFT_NORM_FORWARD,
} tr_fft_norm;

// One transform of one array shape. Axes that are not listed are batch axes.
typedef struct tr_fft_spec {
  tr_fft_type type;
  tr_fft_norm norm;
  uint32_t transposed;  // 1 for the linear transpose of `type`, whose input is shaped like `type`'s output
  tr_dtype dtype;       // of the input: float32, float64, complex64 or complex128
  tr_shape shape;       // of the input
  uint32_t axis_count;  // at least 1
  uint32_t axes[TR_MAX_RANK];     // the real transforms halve the last one listed
  uint32_t lengths[TR_MAX_RANK];  // the signal's length on each, to which the input is cropped or padded
} tr_fft_spec;

typedef struct tr_fft_plan tr_fft_plan;

// Checks a spec, and gives the shape and dtype of its result.
TR_API tr_status tr_fft_result(const tr_fft_spec *spec, tr_shape *shape, tr_dtype *dtype);

// Plans, runs and releases. Recent plans are kept, so repeating a transform does not plan it again.
TR_API tr_status tr_fft(const tr_fft_spec *spec, const void *input, void *output);

// A plan holds all the memory that running it needs, until it is released. Releasing NULL does nothing.
TR_API tr_status tr_fft_plan_create(const tr_fft_spec *spec, tr_fft_plan **plan);
TR_API void tr_fft_plan_release(tr_fft_plan *plan);

// Cannot fail. The arrays need only their numbers' own alignment. They must not overlap, except that they may
// start at the same address if they are one line, have the same shape and dtype, or belong to an IRFFT over
// several axes.
TR_API void tr_fft_plan_run(const tr_fft_plan *plan, const void *input, void *output);
