// What an NVIDIA GPU draws for torch.rand, torch.randn and torch.randint.
//
// A call runs a thread for each element, or as many as the card holds, and goes in rounds. In each, every
// thread hashes the offset and its own number into one Philox block. The threads' first values come first in
// the array, then their second values, and so on.
#include "torch/cuda.h"

#include "base/box.h"
#include "base/memory.h"
#include "engine/domain.h"
#include "math/constants.h"
#include "math/exact.h"
#include "math/fused.h"
#include "math/sincos_long.h"
#include "math/words.h"
#include "prng/blocks.h"
#include "torch/box_muller.h"
#include "torch/integers.h"

enum { BLOCK_WORDS = 4, THREADS = TR_TORCH_BLOCK_THREADS };
_Static_assert((int)THREADS <= TR_TORCH_PAIRS, "a block of threads goes through Box-Muller at once");

// One round of a block of threads.
typedef struct {
  tr_row words[BLOCK_WORDS];
  // Where their first, second, ... values go, and how many of each the array has room for.
  void *out[BLOCK_WORDS];
  size_t count[BLOCK_WORDS];
} thread_block;

typedef void block_kernel(const tr_job *job, const thread_block *block);

static uint32_t thread_count(const tr_job *job) {
  const tr_torch_cuda *cuda = job->source;
  const uint32_t wanted = (job->draws + THREADS - 1) / THREADS * THREADS;
  return cuda->resident_threads > 0 ? (uint32_t)TR_MIN(wanted, cuda->resident_threads) : wanted;
}

static void hash(const tr_torch_cuda *cuda, uint32_t first_thread, thread_block *block) {
  const uint64_t round = cuda->offset / TR_TORCH_OFFSET_STEP;
  const size_t count = block->count[0];
  tr_row keys[2];
  TR_REPEAT (half, 2) {
    tr_splat_lanes(keys[half], (uint32_t)(cuda->seed >> 32 * half), count);
    tr_splat_lanes(block->words[half], (uint32_t)(round >> 32 * half), count);
  }
  tr_fill_lanes(block->words[2], first_thread, 1, count);
  tr_splat_lanes(block->words[3], 0, count);
  tr_philox4x32(keys, block->words, count);
}

static tr_status draw_rounds(const tr_draws *draws, block_kernel *kernel, char *out) {
  const tr_job *job = draws->job;
  tr_torch_cuda *cuda = job->source;
  const size_t threads = thread_count(job), each = BLOCK_WORDS / job->word_count, total = draws->at.count;
  const size_t bytes = tr_dtype_bytes(job->dtype);
  for (size_t start = 0; start < total; start += threads * each, cuda->offset += TR_TORCH_OFFSET_STEP) {
    for (size_t thread = 0; thread < threads && start + thread < total; thread += THREADS) {
      thread_block block;
      for (size_t value = 0; value < BLOCK_WORDS; value++) {
        const size_t first = value < each ? TR_MIN(start + value * threads + thread, total) : total;
        block.out[value] = out + first * bytes;
        block.count[value] = TR_MIN(total - first, THREADS);
      }
      hash(cuda, (uint32_t)thread, &block);
      kernel(job, &block);
    }
  }
  return TR_OK;
}

// The nearest floats. The conversion of unsigned words is slow, so it goes by exact halves.
TR_INLINE f32x4 as_floats(const uint32_t *words) {
  const u32x4 x = load_u32x4(words);
  return TR_CONVERT((i32x4)(x >> 16), f32x4) * 0x1p16F + TR_CONVERT((i32x4)(x & 0xFFFF), f32x4);
}

// These two give uniforms in (0, 1].
static void units_f32(const uint32_t *words, float *out, size_t count) {
  for (size_t i = 0; i < count; i += 4) store_f32x4(out + i, as_floats(words + i) * 0x1p-32F + 0x1p-33F);
}

static void units_f64(const tr_row words[2], double *out, size_t count) {
  for (size_t i = 0; i < count; i++)
    out[i] = (double)(int64_t)(words[0][i] ^ (uint64_t)words[1][i] << 21) * 0x1p-53 + 0x1p-54;
}

static void rand_f32(const tr_job *job, const thread_block *block) {
  for (size_t value = 0; value < 4; value++) {
    units_f32(block->words[value], block->out[value], block->count[value]);
    tr_torch_round_units(job->dtype, block->out[value], block->count[value]);
  }
}

static void rand_f64(const tr_job *job, const thread_block *block) {
  (void)job;
  for (size_t value = 0; value < 2; value++) {
    double *out = block->out[value];
    units_f64(block->words + 2 * value, out, block->count[value]);
    for (size_t i = 0; i < block->count[value]; i++) out[i] = out[i] == 1 ? 0 : out[i];
  }
}

// The card's sine and cosine work in turns, and cut the angle short as they convert it. Doing the same halves
// the distance to its normals; the rest is the error of its tables.
static void set_angles(const uint32_t *words, tr_torch_angles *angles, size_t count) {
  const float radians = 0x1.921fb6p2F, per_radian = 0x1.45f306p-3F;
  const uint64_t float_bits = ~(uint64_t)0 << 29;
  for (size_t i = 0; i < count; i += 4) {
    const widened angle =
        widen(tr_fused(TR_IMITATED, as_floats(words + i), radians * 0x1p-32F, radians * 0x1p-33F));
    const f32x4 turns = narrow((f64x2)((u64x2)(angle.low * per_radian) & float_bits),
                               (f64x2)((u64x2)(angle.high * per_radian) & float_bits));
    const i32x4 quadrant = TR_CONVERT(4 * turns + 0.5F, i32x4);
    store_i32x4(angles->quadrants + i, quadrant);
    store_f32x4(angles->rests + i, (turns - TR_CONVERT(quadrant, f32x4) * 0.25F) * radians);
  }
}

static void randn_f32(const tr_job *job, const thread_block *block) {
  for (size_t value = 0; value < 4 && block->count[value] > 0; value += 2) {
    const size_t count = block->count[value];
    float *sines = block->out[value], cosines[THREADS];
    tr_torch_angles angles;
    units_f32(block->words[value], sines, count);
    tr_torch_radii_f32(sines, count);
    set_angles(block->words[value + 1], &angles, count);
    tr_torch_points(sines, &angles, cosines, sines, count);
    tr_copy(block->out[value + 1], cosines, block->count[value + 1] * sizeof *cosines);
    TR_REPEAT (v, 2) tr_round_if_half_f32(job->dtype, block->out[value + v], block->count[value + v]);
  }
}

static void randn_f64(const tr_job *job, const thread_block *block) {
  (void)job;
  const double two_pi = 2 * TR_PI, two_pi_error = 0x1.1a62633145c07p-52;
  const size_t count = block->count[0];
  double *sines = block->out[0], *cosines = block->out[1], turns[THREADS];
  units_f64(block->words, sines, count);
  units_f64(block->words + 2, turns, count);
  tr_torch_radii_f64(sines, count);
  for (size_t i = 0; i < count; i++) {
    const exact angle = exact_product(turns[i], two_pi);
    const f64x2 point =
        tr_sincos_long(angle.rounded.x, angle.error.x + turns[i] * two_pi_error) * sines[i] + 0;
    sines[i] = point.x;
    if (i < block->count[1]) cosines[i] = point.y;
  }
}

static void randint(const tr_job *job, const thread_block *block) {
  for (size_t value = 0; value < BLOCK_WORDS / job->word_count; value++) {
    const tr_torch_words words = {block->words[value * job->word_count], 1, TR_ROW};
    tr_torch_integers(job, words, block->count[value], block->out[value]);
  }
}

static tr_status draw_rand(const tr_draws *draws, void *out) {
  return draw_rounds(draws, draws->job->dtype == TR_FLOAT64 ? rand_f64 : rand_f32, out);
}

static tr_status draw_randn(const tr_draws *draws, void *out) {
  return draw_rounds(draws, draws->job->dtype == TR_FLOAT64 ? randn_f64 : randn_f32, out);
}

static tr_status draw_randint(const tr_draws *draws, void *out) {
  return draw_rounds(draws, randint, out);
}

// A piece is a round.
static tr_rule admit_rounds(tr_job *job) {
  const tr_torch_cuda *cuda = job->source;
  // int32 stands for PyTorch's default, int64.
  const uint32_t bytes = job->dtype == TR_INT32                                  ? 8
                         : job->dtype == TR_FLOAT16 || job->dtype == TR_BFLOAT16 ? 2
                                                                                 : tr_dtype_bytes(job->dtype);
  const uint32_t longest = (INT32_MAX - 1) / bytes + 1;
  if (job->draws > longest) return tr_refuse(job, (tr_rule)TR_TORCH_RULE_SPLIT, 0, longest);
  if (job->draws > TR_TORCH_ANY_CARD_THREADS && cuda->resident_threads == 0)
    return tr_refuse(job, (tr_rule)TR_TORCH_RULE_NEEDS_CARD, 0, job->draws);
  job->piece = thread_count(job) * (BLOCK_WORDS / job->word_count);
  const uint64_t rounds = job->draws > 0 ? (job->draws - 1) / job->piece + 1 : 0;
  return (cuda->offset + rounds * TR_TORCH_OFFSET_STEP) >> 53
             ? tr_refuse(job, (tr_rule)TR_TORCH_RULE_OFFSET, 0, 0)
             : TR_RULE_NONE;
}

static tr_rule admit_randint(tr_job *job) {
  TR_REQUIRE(tr_torch_admit_randint(job));
  return admit_rounds(job);
}

const tr_descriptor tr_torch_cuda_rand_sampler = {&TR_IN_TURN, draw_rand, .dtypes = TR_TORCH_FLOATS,
                                                  .admit = admit_rounds};
const tr_descriptor tr_torch_cuda_randn_sampler = {&TR_IN_TURN, draw_randn, .dtypes = TR_TORCH_FLOATS,
                                                   .admit = admit_rounds};
const tr_descriptor tr_torch_cuda_randint_sampler = {
    &TR_IN_TURN, draw_randint, .dtypes = TR_TORCH_RANDINT_DTYPES, .domains = {&TR_ANY_NUMBER, &TR_ANY_NUMBER},
    .admit = admit_randint};
