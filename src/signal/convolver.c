// The kernel is cut into parts that grow with their delay (Gardner, 1995). Its head is summed directly. A
// part that starts `size` taps in or later needs only whole past blocks of that size, so it can go through
// the FFT (overlap-save) and still be in time.
#include "signal/convolver.h"

#include <float.h>
#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "fft/fft.h"
#include "signal/complex.h"
#include "signal/elementwise.h"

enum {
  HEAD = 64,
  GROWTH = 8,
  // Blocks of 64, 512 and 4096. Longer ones would save little, and stall the call that transforms them.
  MOST_LEVELS = 3,
};

// Spectra outgrow their samples, so those of very large numbers are kept lower by this factor, which is
// exact.
static const double ROOM = 0x1p48;

// The kernel's parts of one size, which start at tap `size`.
typedef struct level {
  size_t size, parts;
  size_t spectrum_bytes;
  tr_fft_plan *forward, *inverse;
  char *filters;       // each part's spectrum
  char *history;       // the spectra of the last `parts` pairs of blocks, in a ring
  size_t oldest;       // in that ring
  char *sum;           // the spectrum of the next block's output, so far; it follows `history`
  size_t lowered_for;  // how many more blocks those two are kept lower for
} level;

struct tr_convolver {
  const tr_elementwise *loops;
  uint32_t taps;
  uint32_t spoiled;  // how many more sums have a term that is not finite
  double gain;       // by which the filters are lower than the kernel
  double loud;       // samples above this need lowering
  size_t level_count;
  level levels[MOST_LEVELS];
  size_t period;       // the longest block
  size_t position;     // in that block
  char *head;          // the kernel's first taps
  char *work;          // two periods
  char *input;         // the last period, and this one so far
  char *pending;       // what the levels add to this period's output
  size_t state_bytes;  // from `input` on: all that a reset clears
  uint32_t delays[HEAD];
  TR_ALIGNED char arrays[];
};

#define TR_TEMPLATE "signal/convolver.inc"
#include "math/each_real.h"

static char *take(char **next, size_t bytes) {
  *next += bytes;
  return *next - bytes;
}

// `count` must fill whole vectors.
static void scale(const tr_convolver *self, void *values, size_t count, double factor) {
  if (factor != 1) (self->loops->real_dtype == TR_FLOAT32 ? scale_f32 : scale_f64)(values, count, factor);
}

static tr_status plan_level(tr_convolver *self, level *own, const char *kernel) {
  const size_t bytes = self->loops->bytes;
  const tr_shape line = {1, {(uint32_t)(2 * own->size)}};
  const tr_shape bins = {1, {(uint32_t)own->size + 1}};
  const tr_fft_spec forward = tr_fft_trailing(TR_FFT_TYPE_RFFT, self->loops->real_dtype, &line, &line);
  const tr_fft_spec inverse = tr_fft_trailing(TR_FFT_TYPE_IRFFT, self->loops->complex_dtype, &bins, &line);
  TR_TRY(tr_fft_plan_create(&forward, &own->forward));
  TR_TRY(tr_fft_plan_create(&inverse, &own->inverse));
  for (size_t part = 0; part < own->parts; part++) {
    const size_t first = (part + 1) * own->size;
    memset(self->work, 0, 2 * own->size * bytes);
    memcpy(self->work, kernel + first * bytes, TR_MIN(own->size, self->taps - first) * bytes);
    scale(self, self->work, own->size, 1 / self->gain);
    tr_fft_plan_run(own->forward, self->work, own->filters + part * own->spectrum_bytes);
  }
  return TR_OK;
}

tr_status tr_convolver_create(tr_dtype dtype, const void *kernel, uint32_t taps, tr_convolver **convolver) {
  tr_convolver layout = {.loops = tr_elementwise_for(dtype), .taps = taps, .period = HEAD};
  const size_t bytes = layout.loops->bytes;
  const double peak = layout.loops->rough_peak(kernel, taps);
  const double loud = (dtype == TR_FLOAT32 ? FLT_MAX : DBL_MAX) / ROOM;
  layout.gain = peak > loud ? ROOM : 1;
  layout.loud = loud / TR_MAX(peak / layout.gain, 1);
  uint64_t spectra_bytes = 0;
  for (size_t size = HEAD; size < taps && layout.level_count < MOST_LEVELS; size *= GROWTH) {
    const size_t end = layout.level_count + 1 < MOST_LEVELS ? TR_MIN(taps, GROWTH * size) : taps;
    // One bin more than there are makes whole vectors.
    const level next = {.size = size, .parts = (end - 1) / size, .spectrum_bytes = 2 * (size + 2) * bytes};
    spectra_bytes += (2 * (uint64_t)next.parts + 1) * next.spectrum_bytes;
    layout.levels[layout.level_count++] = next;
    layout.period = size;
  }
  const size_t period_bytes = layout.period * bytes;
  const size_t work_bytes = 2 * period_bytes + TR_CORRELATE_BYTES;
  const uint64_t arrays_bytes = HEAD * bytes + work_bytes + 3 * period_bytes + spectra_bytes;
  tr_convolver *self = tr_alloc_array(sizeof layout + arrays_bytes, 1);
  if (!self) return TR_NO_MEMORY;
  *self = layout;
  memset(self->arrays, 0, (size_t)arrays_bytes);

  char *next = self->arrays;
  level *const end = self->levels + self->level_count;
  self->head = take(&next, HEAD * bytes);
  self->work = take(&next, work_bytes);
  for (level *own = self->levels; own < end; own++)
    own->filters = take(&next, own->parts * own->spectrum_bytes);
  self->input = take(&next, 2 * period_bytes);
  self->pending = take(&next, period_bytes);
  for (level *own = self->levels; own < end; own++) {
    own->history = take(&next, own->parts * own->spectrum_bytes);
    own->sum = take(&next, own->spectrum_bytes);
  }
  self->state_bytes = (size_t)(next - self->input);

  memcpy(self->head, kernel, TR_MIN(taps, HEAD) * bytes);
  for (uint32_t tap = 0; tap < HEAD; tap++) self->delays[tap] = tap;
  tr_status status = TR_OK;
  for (level *own = self->levels; own < end && status == TR_OK; own++) status = plan_level(self, own, kernel);
  if (status == TR_OK) {
    *convolver = self;
  } else {
    tr_convolver_release(self);
  }
  return status;
}

void tr_convolver_release(tr_convolver *convolver) {
  for (size_t i = 0; i < convolver->level_count; i++) {
    tr_fft_plan_release(convolver->levels[i].forward);
    tr_fft_plan_release(convolver->levels[i].inverse);
  }
  tr_free(convolver);
}

void tr_convolver_reset(tr_convolver *convolver) {
  memset(convolver->input, 0, convolver->state_bytes);
  convolver->position = 0;
  convolver->spoiled = 0;
  for (size_t i = 0; i < convolver->level_count; i++) convolver->levels[i].lowered_for = 0;
}

// Part 0 meets the block that is now arriving, which takes the oldest one's place; part 1 the block before.
static void add_part(const tr_convolver *self, const level *own, size_t part) {
  const size_t place = (part > own->oldest ? own->parts : 0) + own->oldest - part;
  const char *block = own->history + place * own->spectrum_bytes;
  const char *filter = own->filters + part * own->spectrum_bytes;
  (self->loops->real_dtype == TR_FLOAT32 ? add_products_f32 : add_products_f64)(block, filter, own->size + 2,
                                                                                own->sum);
}

// Takes in the block that has just ended, and leaves the level's output for the next in `work`'s second
// block.
static void finish_block(const tr_convolver *self, level *own) {
  const size_t bytes = self->loops->bytes;
  const size_t held = (own->parts + 1) * own->spectrum_bytes / bytes;
  memcpy(self->work, self->input + (self->period + self->position - 2 * own->size) * bytes,
         2 * own->size * bytes);
  if (self->loops->rough_peak(self->work, 2 * own->size) > self->loud) {
    if (own->lowered_for == 0) scale(self, own->history, held, 1 / ROOM);
    own->lowered_for = own->parts;
  }
  const double lowering = own->lowered_for > 0 ? ROOM : 1;
  scale(self, self->work, 2 * own->size, 1 / lowering);
  tr_fft_plan_run(own->forward, self->work, own->history + own->oldest * own->spectrum_bytes);
  add_part(self, own, 0);
  if (++own->oldest == own->parts) own->oldest = 0;
  tr_fft_plan_run_in_range(own->inverse, own->sum, self->work);
  scale(self, self->work, 2 * own->size, lowering * self->gain);
  memset(own->sum, 0, own->spectrum_bytes);
  if (own->lowered_for > 0 && --own->lowered_for == 0) scale(self, own->history, held, ROOM);
}

// Runs after every HEAD samples. The parts that need only earlier blocks are spread evenly over those calls.
static void advance_level(const tr_convolver *self, level *own) {
  const size_t bytes = self->loops->bytes;
  const size_t steps = own->size / HEAD;
  const size_t step = (self->position / HEAD - 1) % steps;
  const size_t later_parts = own->parts - 1;
  for (size_t part = later_parts * step / steps; part < later_parts * (step + 1) / steps; part++)
    add_part(self, own, part + 1);
  if (step + 1 < steps) return;

  finish_block(self, own);
  char *pending = self->pending + self->position % self->period * bytes;
  (self->loops->real_dtype == TR_FLOAT32 ? add_f32 : add_f64)(pending, self->work + own->size * bytes,
                                                              own->size, pending);
}

void tr_convolver_process(tr_convolver *convolver, void *samples, uint32_t count) {
  const size_t bytes = convolver->loops->bytes;
  const size_t period_bytes = convolver->period * bytes;
  const bool is_single = convolver->loops->real_dtype == TR_FLOAT32;
  for (size_t done = 0; done < count;) {
    const size_t length = TR_MIN(count - done, HEAD - convolver->position % HEAD);
    (is_single ? answer_f32 : answer_f64)(convolver, (char *)samples + done * bytes, length);
    done += length;
    convolver->position += length;
    if (convolver->position % HEAD) break;

    const bool ends_period = convolver->position == convolver->period;
    if (ends_period) memset(convolver->pending, 0, period_bytes);
    for (size_t i = 0; i < convolver->level_count; i++) advance_level(convolver, &convolver->levels[i]);
    if (ends_period) {
      memcpy(convolver->input, convolver->input + period_bytes, period_bytes);
      convolver->position = 0;
    }
  }
}
