// On the CPU: torch.randint and torch.randperm.
#include <math.h>

#include "base/memory.h"
#include "engine/bias.h"
#include "torch/cpu.h"
#include "torch/integers.h"

double tr_torch_next_randint(tr_torch_cpu *cpu, int32_t low, int32_t high) {
  const uint32_t span = (uint32_t)high - (uint32_t)low, surely_fair = (uint32_t)(4 * TR_MOST_BIAS * 0x1p32);
  if (span > surely_fair) return NAN;
  return low + (int32_t)(tr_mt19937_next(&cpu->mt) % span);
}

static tr_status draw_randint(const tr_draws *draws, void *out) {
  const tr_job *job = draws->job;
  uint32_t words[4 * TR_LANES];
  tr_mt19937_fill(tr_torch_twister(job), words, draws->at.count * job->word_count);
  tr_torch_integers(job, (tr_torch_words){words, job->word_count, 1}, draws->at.count, out);
  return TR_OK;
}

// From this length on, PyTorch shuffles inside out, with two words for each item.
static const uint32_t LONG_PERMUTATION = UINT32_MAX / 20;

// Fisher and Yates's. A row's partners are found first, so that their cache misses overlap.
static void shuffle_forwards(tr_mt19937 *mt, uint32_t *items, uint32_t count) {
  for (uint32_t i = 0; i < count; i += 4) store_u32x4(items + i, i + (u32x4){0, 1, 2, 3});
  for (uint32_t first = 0; first + 1 < count; first += TR_LANES) {
    uint32_t partners[TR_LANES];
    const uint32_t length = TR_MIN(count - 1 - first, TR_LANES);
    tr_mt19937_fill(mt, partners, length);
    for (uint32_t i = 0; i < length; i++) partners[i] = first + i + partners[i] % (count - first - i);
    for (uint32_t i = 0; i < length; i++) {
      const uint32_t item = items[partners[i]];
      items[partners[i]] = items[first + i];
      items[first + i] = item;
    }
  }
}

static void shuffle_inside_out(tr_mt19937 *mt, uint32_t *items, uint32_t count) {
  for (uint32_t i = 0; i < count; i++) {
    const uint32_t partner = (uint32_t)(tr_torch_next_wide(mt) % (i + 1));
    items[i] = items[partner];
    items[partner] = i;
  }
}

static tr_status draw_randperm(const tr_draws *draws, void *out) {
  const tr_job *job = draws->job;
  const bool is_long = job->draws >= LONG_PERMUTATION || tr_removes_bias(job);
  (is_long ? shuffle_inside_out : shuffle_forwards)(tr_torch_twister(job), out, job->draws);
  if (job->dtype == TR_INT32) return TR_OK;
  for (uint32_t i = job->draws; i-- > 0;) {
    const uint64_t item = ((uint32_t *)out)[i];
    __builtin_memcpy((uint64_t *)out + i, &item, sizeof item);
  }
  return TR_OK;
}

// Every span up to the length is drawn from. The worst are those that leave half a lap of the words over.
static tr_rule admit_randperm(tr_job *job) {
  const double length = TR_MAX(job->draws, 1), worst_span = 0x1p32 / (ceil(0x1p32 / length - 0.5) + 0.5);
  const double bias = TR_MAX(tr_modulo_bias(length, 0x1p32), tr_modulo_bias(worst_span, 0x1p32));
  job->order = TR_ORDER_ALL_AT_ONCE;
  return tr_check_bias(job, 0, job->draws < LONG_PERMUTATION ? bias : 0);
}

const tr_descriptor tr_torch_randint_sampler = {
    &TR_ROWS_IN_TURN, draw_randint, .dtypes = TR_TORCH_RANDINT_DTYPES,
    .domains = {&TR_ANY_NUMBER, &TR_ANY_NUMBER}, .admit = tr_torch_admit_randint};
const tr_descriptor tr_torch_randperm_sampler = {&TR_IN_TURN, draw_randperm, .dtypes = TR_INDEX_DTYPES,
                                                 .admit = admit_randperm};
