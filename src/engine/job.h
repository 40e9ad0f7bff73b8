// The sampling engine. It is handed a job, which names a sampler by its descriptor: it admits the job once,
// and then draws any stretch of the result.
#pragma once

#include <stdbool.h>

#include "base/shape.h"
#include "prng/keys.h"
#include "tilerand.h"

enum {
  TR_JOB_PARAMETERS = 4,
  TR_SPARE_BYTES = 32,        // room past an array, for loops that work in whole vectors
  TR_PIECE_BYTES = 64 << 10,  // stays in the L2 cache between being drawn and being copied out
};

// What to do where a reference draws from a visibly wrong distribution.
typedef enum tr_bias { TR_BIAS_REFUSE, TR_BIAS_KEEP, TR_BIAS_REMOVE } tr_bias;

// Which stretches of a result can be drawn.
typedef enum tr_order { TR_ORDER_ANY, TR_ORDER_IN_TURN, TR_ORDER_ALL_AT_ONCE } tr_order;

// The rule that a job breaks. Each lists the fields of tr_job_fault that it sets; js/engine/faults.js words
// it.
typedef enum tr_rule {
  TR_RULE_NONE,
  TR_RULE_MALFORMED,    // not a job that the wrapper would make
  TR_RULE_INTERVAL,     // `value` is outside `low` to `high`
  TR_RULE_ABOVE,        // `value` is not above `low`, its partner in parameter `other`
  TR_RULE_AT_LEAST,     // the same, where the two may be equal
  TR_RULE_WITHIN,       // `value` is further than `high` from such a `low`
  TR_RULE_SUPPORT,      // a line of weights has `value` that are at least `low`, and needs `high`
  TR_RULE_BIAS,         // the Kolmogorov distance from the true distribution is `value`
  TR_RULE_CUT_OFF,      // the same, because that share of it lies past the dtype's range
  TR_RULE_WINDOW,       // the sampler cannot draw a part of its array, or of a tile alone
  TR_RULE_STREAM_END,   // the array has more draws than the stream has room for, at `value` places each
  TR_RULE_LEGACY_SIZE,  // a legacy key's array must have fewer than `high` draws
  TR_RULE_OWN,          // from here on, a sampler's own rules, which its description words
} tr_rule;

typedef struct tr_job_fault {
  tr_rule rule;
  uint32_t parameter, other;
  double value, low, high;
} tr_job_fault;

// An array that broadcasts against a tile.
typedef struct tr_job_parameter {
  void *data;      // NULL if left out
  uint32_t count;  // of its values
  tr_shape shape;  // without any axes that belong to a single draw
} tr_job_parameter;

typedef struct tr_descriptor tr_descriptor;

// One box of one random array, for each of a batch of keys. Fields shared with tr_request are as there.
typedef struct tr_job {
  const tr_descriptor *sampler;
  tr_dtype dtype, parameter_dtype;
  uint32_t width;
  tr_bias bias;
  void *source;  // JAX keys, or whatever else the sampler's library draws from
  uint32_t key_count;
  tr_prng prng;
  uint32_t x64;
  tr_tiling tiling;
  uint32_t rank;
  uint32_t settings[TR_MAX_SETTINGS];
  uint32_t fits_box;  // whether the parameters broadcast against the box, in place of a tile

  // tr_job_admit sets these.
  tr_order order;
  bool removes_bias;      // whether there is a visible one, and `bias` says to
  bool takes_short_runs;  // whether the sampler's `admit` has asked TR_BY_RUNS for several at once
  uint32_t draws;         // in all the boxes
  uint32_t piece;         // how many are best drawn at a time
  uint64_t places;        // how many neighbours in the stream each takes
  uint32_t word_count;    // the most 32-bit words in one such place
  tr_job_fault fault;

  uint32_t cursor;  // with `fits_box`, the number of the kernel's first draw

  tr_job_parameter parameters[TR_JOB_PARAMETERS];
  tr_axis axes[TR_MAX_RANK];
} tr_job;

// Checks a job, and completes it. It may name another sampler afterwards, and must not be admitted twice.
TR_API tr_rule tr_job_admit(tr_job *job);

// Writes draws `first` to `first + count - 1` of an admitted job's stacked boxes, counted row-major, as its
// `order` allows.
TR_API tr_status tr_job_draw(const tr_job *job, uint32_t first, uint32_t count, void *out);

// The elements of a tile, or of the array if it is untiled: UINT64_MAX from about 2^63 on.
uint64_t tr_job_elements(const tr_job *job);

// The length along an axis of what the parameters broadcast against.
static inline uint64_t tr_parameter_extent(const tr_job *job, uint32_t axis) {
  return job->fits_box ? job->axes[axis].size : job->axes[axis].length;
}

// Whether an untiled job draws less than its whole array.
bool tr_job_is_window(const tr_job *job);

// ---- What a sampler is ----

// Some draws of one job; its driver says which.
typedef struct {
  const tr_job *job;
  const tr_keys *keys;
  tr_positions at;
} tr_draws;

// Writes `job->width` values for each draw.
typedef tr_status tr_kernel(const tr_draws *draws, void *out);

// Gives the rule that a job breaks, if any, with the details in its `fault`.
typedef tr_rule tr_check(tr_job *job);

// How the engine feeds a kernel.
typedef struct {
  tr_order order;
  tr_check *admit;
  tr_status (*draw)(const tr_job *job, uint32_t first, uint32_t count, void *out);
} tr_driver;

// For JAX keys, in batches, windows and tiles. The kernel gets up to TR_LANES draws from anywhere, with their
// keys. Where `width` is 1, `out` has room for TR_PADDED(count) values.
extern const tr_driver TR_BY_KEYS;

// The same where a draw depends on the rest of its tile. The kernel gets one key, and makes all `at.total`
// draws.
extern const tr_driver TR_WHOLE_BY_KEYS;

// For any other counter-based source. The kernel gets one run of any length, and no keys. It may write
// TR_SPARE_BYTES past the run, and so may tr_job_draw. With `takes_short_runs` it may get several,
// of up to TR_SHORT_RUN_DRAWS in all.
extern const tr_driver TR_BY_RUNS;
enum { TR_SHORT_RUN_DRAWS = TR_LANES / 2 };

// The same for a sequential source: the runs come in order, and the kernel moves `job->source` on.
extern const tr_driver TR_IN_TURN;

// The same in runs of up to TR_LANES draws, for which the kernel can broadcast parameters.
extern const tr_driver TR_ROWS_IN_TURN;

// A closed interval.
typedef struct {
  double low, high;
} tr_interval;

// The build exports each one named tr_<library>_<name>_sampler, and links only those that a module lists.
struct tr_descriptor {
  const tr_driver *driver;
  tr_kernel *kernel;
  uint32_t dtypes;  // the TR_DTYPE_BITs that it can give
  bool gives_vectors;
  // Of each parameter that must be given.
  const tr_interval *domains[TR_JOB_PARAMETERS];
  // Either may be NULL. `prepare` runs before the domains are checked, and `admit` after.
  void (*prepare)(tr_job *job);
  tr_check *admit;
  // Whether those two write to the parameters, which then need TR_SPARE_BYTES after them. Under
  // TR_BIAS_REMOVE any sampler's may.
  bool alters_parameters;
};

// Whether a job needs copies of any parameters that are to be used again.
static inline bool tr_alters_parameters(const tr_descriptor *sampler, tr_bias bias) {
  return sampler->alters_parameters || bias == TR_BIAS_REMOVE;
}
