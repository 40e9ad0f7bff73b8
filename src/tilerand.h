// tilerand's C interface: what the WebAssembly module exports to any host.
//
// The module imports nothing; call its `_initialize` export once before any other. Structs are laid out as
// clang does for wasm32. Pointers are 32-bit offsets into its exported `memory`; take blocks from tr_alloc,
// and fetch the memory's buffer anew after any call, since it may have grown. Arrays are row-major and
// little-endian, with complex numbers interleaved.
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

// A key is the 32-bit words of JAX's key_data. Its tr_prng is one of these, plus TR_LEGACY_LAYOUT for
// jax_threefry_partitionable=False.
typedef enum tr_impl {
  TR_IMPL_THREEFRY2X32,
  TR_IMPL_THREEFRY4X32,
  TR_IMPL_PHILOX2X32,
  TR_IMPL_PHILOX4X32,
  TR_IMPL_RBG,
  TR_IMPL_UNSAFE_RBG,
} tr_impl;

typedef uint32_t tr_prng;

enum { TR_LEGACY_LAYOUT = 8, TR_MAX_KEY_WORDS = 4 };

// The words in one key, or 0 if `prng` names no generator.
TR_API uint32_t tr_key_words(tr_prng prng);

// jax.random.key. Without x64, JAX takes the seed's high word to be 0.
TR_API tr_status tr_key(tr_prng prng, uint32_t seed_high, uint32_t seed_low, uint32_t *key);

// jax.random.split: writes `count` keys, one after another, clear of `key`.
TR_API tr_status tr_split(tr_prng prng, const uint32_t *key, uint32_t count, uint32_t *keys);

// jax.random.fold_in. `folded` may be `key`.
TR_API tr_status tr_fold_in(tr_prng prng, const uint32_t *key, uint32_t data, uint32_t *folded);

// JAX's threefry_2x32, in place: the first half of `counts` is paired with the second.
TR_API void tr_threefry_2x32(const uint32_t key[2], uint32_t *counts, uint32_t count);

// ---- Sampling ----

// Each sampler's parameters are listed in order, and have the result's dtype unless stated.
typedef enum tr_sampler {
  // These three give keys: set the dtype to TR_UINT32 and `width` to the words in a key.
  TR_SAMPLER_KEY,      // the key of the element's tile
  TR_SAMPLER_SPLIT,    // split(key, shape)
  TR_SAMPLER_FOLD_IN,  // data

  // Direct transforms.
  TR_SAMPLER_BITS,
  TR_SAMPLER_UNIFORM,  // minval, maxval; both NULL for [0, 1)
  TR_SAMPLER_NORMAL,
  TR_SAMPLER_BERNOULLI,  // p, float64 if settings[1] and else float32; settings[0] is a tr_mode
  TR_SAMPLER_CAUCHY,
  TR_SAMPLER_DOUBLE_SIDED_MAXWELL,  // loc, scale
  TR_SAMPLER_EXPONENTIAL,
  TR_SAMPLER_GEOMETRIC,  // p, as for TR_SAMPLER_BERNOULLI
  TR_SAMPLER_GUMBEL,     // settings[0] is a tr_mode
  TR_SAMPLER_LAPLACE,
  TR_SAMPLER_LOGISTIC,
  TR_SAMPLER_LOGNORMAL,  // sigma
  TR_SAMPLER_MAXWELL,
  TR_SAMPLER_PARETO,  // b
  TR_SAMPLER_RADEMACHER,
  TR_SAMPLER_RANDINT,           // minval and maxval - 1, widened to 32 bits if narrower
  TR_SAMPLER_RAYLEIGH,          // scale
  TR_SAMPLER_TRIANGULAR,        // left, mode, right
  TR_SAMPLER_TRUNCATED_NORMAL,  // lower, upper
  TR_SAMPLER_WALD,              // mean
  TR_SAMPLER_WEIBULL_MIN,  // scale, concentration; settings[0] makes all elements share the draw of shape ()

  // Rejection and structured samplers.
  TR_SAMPLER_GAMMA,               // a
  TR_SAMPLER_LOGGAMMA,            // a
  TR_SAMPLER_BETA,                // a, b
  TR_SAMPLER_CHISQUARE,           // df
  TR_SAMPLER_F,                   // dfnum, dfden
  TR_SAMPLER_T,                   // df
  TR_SAMPLER_GENERALIZED_NORMAL,  // p
  TR_SAMPLER_DIRICHLET,           // alpha, with a last axis of `width`
  TR_SAMPLER_BALL,                // p, a scalar; `width` is d
  // float64 mean and tr_cholesky factor, with one and two last axes of `width`.
  TR_SAMPLER_MULTIVARIATE_NORMAL,
  TR_SAMPLER_ORTHOGONAL,        // settings: n; `width` is n * m
  TR_SAMPLER_POISSON,           // whole; float32 lam
  TR_SAMPLER_SEPARATE_POISSON,  // the same, for one element, or where every lam < TR_SMALL_MEAN
  // Whole; settings: the line's length, and the stride along it. Gives flat indices, or the first few of one
  // line.
  TR_SAMPLER_PERMUTATION,

  // For the rest, the first setting is the parameters' dtype: TR_FLOAT32 or TR_FLOAT64.
  TR_SAMPLER_BINOMIAL,           // whole; n, p
  TR_SAMPLER_SEPARATE_BINOMIAL,  // the same, for one element, or where every n * min(p, 1 - p) <=
                                 // TR_SMALL_MEAN
  TR_SAMPLER_MULTINOMIAL,        // whole; n, p; the array's last axis is the categories
  // Further settings: the number of categories, the number of axes after theirs, and gumbel's mode. The
  // parameter's shape leaves that axis out.
  TR_SAMPLER_CHOICE,                // tr_cumulative_weights of p
  TR_SAMPLER_DISTINCT_CHOICE,       // whole; p
  TR_SAMPLER_CATEGORICAL,           // logits
  TR_SAMPLER_DISTINCT_CATEGORICAL,  // whole; logits

  TR_SAMPLER_COUNT,
} tr_sampler;

// JAX's `mode`: the higher ones spend a second draw on the tails.
typedef enum tr_mode { TR_MODE_LOW, TR_MODE_HIGH, TR_MODE_HIGHEST } tr_mode;

// Where the key of each tile comes from.
typedef enum tr_tiling {
  TR_UNTILED,         // the array is one tile, drawn from the key itself
  TR_TILES_NUMBERED,  // JAX's blocked sampler: the key with the tile's row-major number folded in
  TR_TILES_OPEN,      // the key with each signed tile coordinate folded in, first axis first
  TR_TILES_LISTED,    // `keys` holds a key for each tile, row-major
} tr_tiling;

typedef struct tr_axis {
  uint64_t length;  // of a tile, which is the shape that the sampler sees; 0 stands for 2^64 if untiled
  int64_t start;    // of the box to draw; negative only with open tiles, and read as unsigned if untiled
  uint32_t size;    // of the box
  uint32_t tiles;   // along this axis, if numbered or listed; 0 stands for 2^32
} tr_axis;

// An array that broadcasts against a tile.
typedef struct tr_parameter {
  const void *data;
  tr_shape shape;  // without any trailing axes that belong to a single draw
} tr_parameter;

enum { TR_MAX_PARAMETERS = 3, TR_MAX_SETTINGS = 4 };

// One box of one random array, for each of a batch of keys.
typedef struct tr_request {
  tr_sampler sampler;
  tr_dtype dtype;
  uint32_t width;  // values in one draw: 1, unless the sampler gives vectors
  tr_prng prng;
  uint32_t x64;  // JAX's flag, which changes the numbers of some samplers
  const uint32_t *keys;
  uint32_t key_count;  // 1 with listed tiles
  tr_tiling tiling;
  uint32_t rank;
  uint32_t settings[TR_MAX_SETTINGS];  // modes and the like, as the sampler says
  tr_parameter parameters[TR_MAX_PARAMETERS];
  tr_axis axes[TR_MAX_RANK];
} tr_request;

// Writes draws `first` to `first + count - 1` of the stacked boxes, counted row-major, so that a result of
// any size can stream through a small buffer. A sampler marked "whole" must be asked for all its draws at
// once, and for its whole array if untiled. Each call checks that all of
// the parameters lie in their distribution's domain, so draw in pieces no smaller than those.
TR_API tr_status tr_sample(const tr_request *request, uint32_t first, uint32_t count, void *out);

// The mean at which poisson and binomial change method.
enum { TR_SMALL_MEAN = 10 };

// jax.numpy.cumsum of float32 or float64 weights, in place, with NaN for a negative one. If rounding makes
// the sum rise at a weight of 0, those at all such weights are negated, so that TR_SAMPLER_CHOICE never picks
// one.
TR_API void tr_cumulative_weights(tr_dtype dtype, void *weights, uint32_t count);

// Replaces the lower triangle of each of `count` n x n matrices with its Cholesky factor. TR_INVALID_ARGUMENT
// if one is not positive definite.
TR_API tr_status tr_cholesky(double *matrices, uint32_t count, uint32_t n);

// ---- FFT ----

// The first four are lax.fft's. Sign, scaling and layout are NumPy's.
typedef enum tr_fft_type {
  TR_FFT_TYPE_FFT,
  TR_FFT_TYPE_IFFT,
  TR_FFT_TYPE_RFFT,
  TR_FFT_TYPE_IRFFT,
  TR_FFT_TYPE_HFFT,
  TR_FFT_TYPE_IHFFT,
  // scipy.fft's cosine transforms, which only tr_dct_plan_create takes.
  TR_FFT_TYPE_DCT1,
  TR_FFT_TYPE_DCT2,
  TR_FFT_TYPE_DCT3,
  TR_FFT_TYPE_DCT4,
  TR_FFT_TYPE_IDCT1,
  TR_FFT_TYPE_IDCT2,
  TR_FFT_TYPE_IDCT3,
  TR_FFT_TYPE_IDCT4,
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
TR_API tr_status tr_dct_plan_create(const tr_fft_spec *spec, tr_fft_plan **plan);
TR_API void tr_fft_plan_release(tr_fft_plan *plan);

// Cannot fail. The arrays need only their numbers' own alignment. They must not overlap, except that they may
// start at the same address if they are one line, have the same shape and dtype, or belong to an IRFFT over
// several axes.
TR_API void tr_fft_plan_run(const tr_fft_plan *plan, const void *input, void *output);

// The same, but sums of very large or very small numbers do not leave the range. It may change the input.
TR_API void tr_fft_plan_run_in_range(const tr_fft_plan *plan, void *input, void *output);
