// JAX counts arrivals where the mean is small, and uses transformed rejection elsewhere. Both laws go through
// the same two loops: a poisson's rate stands where a binomial has its n. Operations are ordered and fused as
// XLA compiles them, since one changed decision gives another integer.
#include "jax/counts.h"

#include <math.h>

#include "base/memory.h"
#include "base/shape.h"
#include "jax/components.h"
#include "jax/primitives.h"
#include "math/elementary.h"
#include "math/hormann.h"
#include "math/lanes.h"

// Parameters in their domain need this many rounds with a probability under 1e-50.
enum { MOST_ROUNDS = 128 };

// The draws of a chunk that are not settled yet.
typedef struct {
  tr_lane_list places;
  tr_positions at;
  uint64_t indices[TR_ROW];  // unless they are picked from one run, by their places
  tr_keys keys;
  bool has_own_keys;  // or else they share those of their runs, or one for all
} unsettled;

// Every round splits the keys again, so draws go on sharing them where runs are long.
static void start_unsettled(unsettled *left, const tr_draws *draws) {
  const tr_positions *at = &draws->at;
  const bool has_one_key = draws->keys->count == 1;
  const tr_positions each_key = tr_scalars(draws->keys->count);
  left->has_own_keys = 4 * each_key.count > at->count && !has_one_key;
  tr_list_all(&left->places, at->count);
  tr_keys_spread(draws->keys, left->has_own_keys ? at : &each_key, &left->keys);
  left->at = tr_scattered(left->indices, at->count, at->total);
  if (at->runs == 1 && has_one_key) {
    left->indices[0] = *at->first;
    left->at.runs = 1;
    left->at.picks = left->places.lane;
    return;
  }
  uint64_t *index = left->indices;
  for (size_t run = 0; run < at->runs; run++) {
    TR_ROLLED for (uint64_t next = at->first[run], end = next + tr_run_length(at, run);
                   next != end;) *index++ = next++;
  }
}

// Drops all but the `kept` draws, whose places are packed already.
static void keep_unsettled(unsettled *left, const tr_lane_list *kept) {
  left->at.count = left->places.count = kept->count;
  if (left->at.picks) return;
  left->at.runs = kept->count;
  tr_gather(left->indices, sizeof *left->indices, kept, left->indices);
  if (left->has_own_keys) tr_keys_gather(&left->keys, kept, &left->keys);
}

// split(key, count)[which], as one key for all the unsettled draws or as one for each.
static void split_unsettled(const unsettled *left, const tr_draws *draws, uint32_t count, uint32_t which,
                            tr_keys *out) {
  tr_keys_split(&left->keys, count, which, out);
  if (left->has_own_keys || out->count == 1) return;
  tr_keys all;
  tr_keys_spread(out, &draws->at, &all);
  tr_keys_gather(&all, &left->places, out);
}

typedef union {
  float as_f32[TR_ROW];
  double as_f64[TR_ROW];
} real_row;

// A chunk's parameters. A binomial counts whichever of successes and failures is rarer, with probability q.
typedef struct {
  real_row n, p, q;
  real_row tried_n, tried_q;  // in rejection, where draws of small mean take part under stand-ins
  real_row is_small;          // a mask
  bool has_small, has_large;
} chunk_laws;

#define TR_TEMPLATE "jax/counts_small.inc"
#include "math/each_real.h"

#define TR_TEMPLATE "jax/counts_large.inc"
#include "math/each_real.h"

// The steps that depend on the precision.
typedef struct {
  __typeof__(load_laws_f32) *load_laws;
  __typeof__(try_round_f32) *try_round;
  __typeof__(complete_f32) *complete;
} count_steps;

static const count_steps *steps_for(const tr_job *job) {
  static const count_steps STEPS[] = {{load_laws_f32, try_round_f32, complete_f32},
                                      {load_laws_f64, try_round_f64, complete_f64}};
  return &STEPS[!tr_is_poisson(job) && job->parameter_dtype == TR_FLOAT64];
}

// split(key, 3) for each round of rejection so far: the next round's key, then those of u and v.
typedef struct {
  tr_prng prng;
  uint32_t count;
  uint32_t keys[MOST_ROUNDS + 1][3 * TR_MAX_KEY_WORDS];  // row 0 starts with the sampler's key
} round_keys;

static void add_round(round_keys *rounds) {
  tr_split(rounds->prng, rounds->keys[rounds->count], 3, rounds->keys[rounds->count + 1]);
  rounds->count++;
}

static void start_rounds(round_keys *rounds, const tr_keys *key) {
  rounds->prng = key->prng;
  rounds->count = 0;
  tr_keys_store(key, rounds->keys[0]);
}

// Rounds are counted from 1.
static void load_round(const round_keys *rounds, uint32_t round, tr_keys u_and_v[2]) {
  const size_t words = tr_key_words(rounds->prng);
  for (size_t i = 0; i < 2; i++)
    tr_keys_load_one(&u_and_v[i], rounds->prng, rounds->keys[round] + (i + 1) * words);
}

// For arrays of one element, whose first acceptance is their last. So the lanes may belong to different keys.
static tr_status first_accepted(const tr_draws *draws, const chunk_laws *laws, void *out) {
  unsettled left;
  tr_keys keys[2];
  start_unsettled(&left, draws);
  for (uint32_t round = 0; round < MOST_ROUNDS; round++) {
    for (uint32_t which = 0; which < 2; which++) split_unsettled(&left, draws, 3, which + 1, &keys[which]);
    if (!steps_for(draws->job)->try_round(draws->job, laws, keys, &left, out)) return TR_OK;
    tr_keys_advance(&left.keys, 3, 0);
  }
  return TR_INVALID_ARGUMENT;
}

// Writes each draw's last acceptance among the rounds so far, by trying them backwards. While a draw has
// none, rounds are added.
static tr_status last_accepted(const tr_draws *draws, const chunk_laws *laws, round_keys *rounds, void *out) {
  unsettled left;
  tr_keys keys[2];
  start_unsettled(&left, draws);
  for (uint32_t tried = 0, known = rounds->count; tried < MOST_ROUNDS; tried++) {
    if (tried >= known) add_round(rounds);
    load_round(rounds, tried < known ? known - tried : rounds->count, keys);
    if (!steps_for(draws->job)->try_round(draws->job, laws, keys, &left, out)) return TR_OK;
  }
  return TR_INVALID_ARGUMENT;
}

tr_status tr_draw_separate_counts(const tr_draws *draws, void *out) {
  const count_steps *steps = steps_for(draws->job);
  chunk_laws laws;
  real_row large;
  steps->load_laws(draws, &laws);
  if (laws.has_large)
    TR_TRY(draws->at.total == 1 ? first_accepted(draws, &laws, &large) : TR_INVALID_ARGUMENT);
  return steps->complete(draws, &laws, &large, out);
}

tr_status tr_draw_small_counts(const tr_draws *draws, tr_lane_list *large, double *out) {
  const count_steps *steps = steps_for(draws->job);
  chunk_laws laws;
  steps->load_laws(draws, &laws);
  large->count = 0;
  // A mask reads as NaN where it is set.
  for (size_t i = 0; i < draws->at.count; i++)
    tr_list_append(large, i, tr_value_at(&laws.is_small, draws->job->parameter_dtype, i) == 0);
  tr_job as_doubles = *draws->job;
  as_doubles.dtype = TR_FLOAT64;
  return steps->complete(&(tr_draws){&as_doubles, draws->keys, draws->at}, &laws, &laws.n, out);
}

// Where any mean is large, JAX redraws the whole array until every draw has been accepted once, and keeps
// each one's last acceptance. Going round the chunks until none adds a round gives the same, in under two
// laps.
tr_status tr_draw_counts(const tr_draws *draws, void *out) {
  const count_steps *steps = steps_for(draws->job);
  const size_t bytes = tr_dtype_bytes(draws->job->dtype);
  round_keys rounds;
  start_rounds(&rounds, draws->keys);
  for (uint64_t first = 0, settled = 0; settled < draws->at.total;) {
    tr_chunk part;
    chunk_laws laws;
    real_row large;
    tr_find_chunk(&part, draws, first);
    steps->load_laws(&part.draws, &laws);
    const uint32_t known = rounds.count;
    if (laws.has_large || known > 0) TR_TRY(last_accepted(&part.draws, &laws, &rounds, &large));
    settled = rounds.count == known ? settled + part.count : 0;
    if (settled > 0) TR_TRY(steps->complete(&part.draws, &laws, &large, (char *)out + first * bytes));
    first = (first + part.count) % draws->at.total;
  }
  return TR_OK;
}
