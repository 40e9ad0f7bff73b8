// JAX counts arrivals where the mean is small, and uses transformed rejection elsewhere. Both laws go through
// the same two loops: a poisson's rate stands where a binomial has its n. Operations are ordered and fused as
// XLA compiles them, since one changed decision gives another integer.
#include "sample/counts.h"

#include "base/memory.h"
#include "base/shape.h"
#include "math/elementary.h"
#include "math/special.h"
#include "sample/pending.h"
#include "sample/primitives.h"
#include "sample/sums.h"

// Parameters in their domain need this many rounds with a probability under 1e-50.
enum { MOST_ROUNDS = 128 };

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
  add_round(rounds);
}

// Rounds are counted from 1.
static void load_round(const round_keys *rounds, uint32_t round, tr_keys u_and_v[2]) {
  const size_t words = tr_key_words(rounds->prng);
  for (size_t i = 0; i < 2; i++)
    tr_keys_load(&u_and_v[i], rounds->prng, rounds->keys[round] + (i + 1) * words, 1);
}

static bool is_poisson(const tr_request *request) {
  return request->sampler == TR_SAMPLER_POISSON || request->sampler == TR_SAMPLER_SEPARATE_POISSON;
}

// The draws of a chunk that are not settled yet.
typedef struct {
  tr_lane_list places;
  tr_positions at;
  uint64_t indices[TR_ROW];
  tr_keys keys;  // one for all, or one each
} unsettled;

static void start_unsettled(unsettled *left, const tr_draws *draws) {
  const tr_positions *at = &draws->at;
  tr_list_all(&left->places, at->count);
  for (size_t run = 0, lane = 0; run < at->runs; run++) {
    for (uint32_t j = 0, length = tr_run_length(at, run); j < length; j++)
      left->indices[lane++] = at->first[run] + j;
  }
  const bool has_one_key = draws->keys->count == 1;
  const tr_positions one = tr_scalars(1);
  tr_keys_spread(draws->keys, has_one_key ? &one : at, &left->keys);
  left->at = has_one_key ? *at : tr_scattered(left->indices, at->count, at->total);
}

// Closes `kept`, and drops all other draws. Returns whether any are left.
static bool keep_unsettled(unsettled *left, tr_lane_list *kept) {
  if (!tr_list_close(kept, left->places.count)) return false;
  tr_list_keep(&left->places, kept);
  tr_gather(left->indices, sizeof *left->indices, kept, left->indices);
  if (left->keys.count > 1) tr_keys_gather(&left->keys, kept, &left->keys);
  left->at = tr_scattered(left->indices, kept->count, left->at.total);
  return true;
}

// A chunk of a whole sampler's array.
typedef struct {
  tr_draws draws;
  uint64_t first;
  uint32_t count;
} chunk;

// Returns whether the array reaches `first`.
static bool find_chunk(chunk *part, const tr_draws *whole, uint64_t first) {
  part->first = first;
  part->count = (uint32_t)TR_MIN(whole->at.total - first, TR_LANES);
  part->draws = *whole;
  part->draws.at = tr_one_run(&part->first, &part->count, whole->at.total);
  return first < whole->at.total;
}

#define TR_TEMPLATE "sample/counts_small.inc"
#include "math/each_real.h"

#define TR_TEMPLATE "sample/counts_large.inc"
#include "math/each_real.h"

#define TR_TEMPLATE "sample/counts.inc"
#include "math/each_real.h"

static bool is_double(const tr_request *request) {
  return !is_poisson(request) && request->settings[0] == TR_FLOAT64;
}

tr_status tr_sample_separate_counts(const tr_draws *draws, void *out) {
  return is_double(draws->request) ? finish_f64(draws, NULL, out) : finish_f32(draws, NULL, out);
}

tr_status tr_sample_counts(const tr_draws *draws, void *out) {
  return is_double(draws->request) ? counts_f64(draws, out) : counts_f32(draws, out);
}

tr_status tr_sample_multinomial(const tr_draws *draws, void *out) {
  if (draws->request->rank == 0) return TR_INVALID_ARGUMENT;
  return is_double(draws->request) ? multinomial_f64(draws, out) : multinomial_f32(draws, out);
}
