#include "engine/broadcast.h"

#include "base/box.h"
#include "base/memory.h"
#include "base/shape.h"

// An array that fits the box never counts, so that a box of one element is rounded as any other.
bool tr_parameter_is_constant(const tr_job *job, size_t which) {
  const tr_shape *shape = &job->parameters[which].shape;
  return shape->rank == 0 || (!job->fits_box && tr_shape_size(shape) == 1);
}

bool tr_parameters_are_constant(const tr_job *job, size_t count) {
  while (count > 0 && tr_parameter_is_constant(job, count - 1)) count--;
  return count == 0;
}

// Neighbouring axes that a parameter either varies along or is repeated along, merged.
typedef struct {
  uint64_t length, place;
  uint32_t stride;
} stretch;

// An odometer over the stretches, innermost first, which keeps the parameter's flat index.
typedef struct {
  stretch stretches[TR_MAX_RANK + 1];
  size_t count;
  uint32_t index;
} odometer;

static void find_stretches(const tr_job *job, const tr_shape *shape, odometer *meter) {
  stretch *stretches = meter->stretches;
  size_t count = 0;
  uint32_t stride = 1;
  for (uint32_t back = 1; back <= job->rank; back++) {
    const uint64_t length = tr_parameter_extent(job, job->rank - back);
    const bool varies = back <= shape->rank && shape->dims[shape->rank - back] != 1;
    if (length == 1) continue;
    if (count > 0 && varies == (stretches[count - 1].stride != 0)) {
      stretches[count - 1].length *= length;
    } else {
      stretches[count++] = (stretch){length, 0, varies ? stride : 0};
    }
    if (varies) stride *= (uint32_t)length;
  }
  // The outermost never wraps, which also covers a length of 2^64.
  // The boxes of a batch of keys make one more.
  if (count == 0 || (job->fits_box && stretches[count - 1].stride != 0)) stretches[count++].stride = 0;
  stretches[count - 1].length = UINT64_MAX;
  meter->count = count;
}

TR_INLINE void move_to(odometer *meter, uint64_t element) {
  meter->index = 0;
  for (size_t s = 0; s < meter->count; s++) {
    stretch *along = &meter->stretches[s];
    const uint64_t outer = s + 1 < meter->count ? element / along->length : 0;
    along->place = element - outer * along->length;
    meter->index += (uint32_t)along->place * along->stride;
    element = outer;
  }
}

// Moves to the start of the innermost stretch's next span.
TR_INLINE void move_on(odometer *meter) {
  for (stretch *along = meter->stretches;; along++) {
    meter->index -= (uint32_t)along->place * along->stride;
    along->place = 0;
    meter->index += along[1].stride;
    if (++along[1].place < along[1].length) return;
  }
}

TR_INLINE void repeat_value(const void *value, size_t bytes, size_t count, char *out) {
  const u32x4 vector = bytes == 4 ? *(const uint32_t *)value : (u32x4)(u64x2)(*(const uint64_t *)value);
  for (const char *end = out + count * bytes; out < end; out += sizeof vector) store_u32x4(out, vector);
}

// Writes the values of `count` draws, from `index` on in steps of 1 or 0. With no `data`, it writes the
// indices.
TR_INLINE void write_span(const char *data, size_t bytes, uint32_t index, uint32_t step, size_t count,
                          char *out) {
  if (!data) {
    tr_fill_lanes((uint32_t *)out, index, step, count);
  } else if (step == 0 || count == 1) {
    repeat_value(data + index * bytes, bytes, count, out);
  } else {
    tr_copy(out, data + index * bytes, count * bytes);
  }
}

static void broadcast(const tr_job *job, size_t which, const tr_positions *at, const char *data, size_t bytes,
                      char *out) {
  const uint64_t cursor = job->cursor;
  const uint32_t count = (uint32_t)at->count;
  const tr_positions in_box = tr_one_run(&cursor, &count, 0);
  if (job->fits_box) at = &in_box;
  odometer meter;
  find_stretches(job, &job->parameters[which].shape, &meter);
  const stretch *inner = meter.stretches;
  // A parameter with one value for each column repeats, and is copied from the rows already written.
  const uint64_t period = meter.count == 2 && inner->stride != 0 ? TR_MAX(inner->length, 1) : UINT64_MAX;
  for (size_t run = 0; run < at->runs; run++) {
    const uint32_t length = tr_run_length(at, run);
    move_to(&meter, at->first[run]);
    for (uint32_t done = 0;;) {
      const uint32_t left = length - done;
      uint32_t span;
      if (done >= period) {
        const uint32_t back = done - done % (uint32_t)period;
        span = TR_MIN(back, left);
        tr_copy(out, out - back * bytes, span * bytes);
      } else {
        if (done > 0) move_on(&meter);
        span = meter.count == 1 ? left : (uint32_t)TR_MIN(left, inner->length - inner->place);
        write_span(data, bytes, meter.index, inner->stride, span, out);
      }
      out += span * bytes;
      done += span;
      if (done == length) break;
    }
  }
}

void tr_parameter_indices(const tr_job *job, size_t which, const tr_positions *at, uint32_t *out) {
  broadcast(job, which, at, NULL, sizeof *out, (char *)out);
}

void tr_parameter_values(const tr_job *job, size_t which, const tr_positions *at, size_t value_bytes,
                         void *out) {
  const tr_job_parameter *parameter = &job->parameters[which];
  const size_t padded = (at->count + 3) & ~(size_t)3;
  if (tr_parameter_is_constant(job, which)) {
    repeat_value(parameter->data, value_bytes, padded, out);
    return;
  }
  broadcast(job, which, at, parameter->data, value_bytes, out);
  for (size_t i = at->count; i < padded; i++)
    tr_copy((char *)out + i * value_bytes, parameter->data, value_bytes);
}

void tr_pairs_start(tr_pairs *pairs, const tr_job *job, uint32_t first, uint32_t second) {
  tr_job *joint = &pairs->joint;
  *joint = *job;
  joint->fits_box = false;
  joint->parameters[0] = job->parameters[first];
  joint->parameters[1] = job->parameters[second];
  for (uint32_t back = 1; back <= job->rank; back++) {
    bool varies = false;
    for (size_t p = 0; p < 2; p++) {
      const tr_shape *shape = &joint->parameters[p].shape;
      varies |= back <= shape->rank && shape->dims[shape->rank - back] != 1;
    }
    joint->axes[job->rank - back].length = varies ? tr_parameter_extent(job, job->rank - back) : 1;
  }
  pairs->total = tr_job_elements(joint);
  // An empty result does not pay for pairing a row with a column.
  if (job->draws == 0 &&
      pairs->total > (uint64_t)job->parameters[first].count + job->parameters[second].count)
    pairs->total = 0;
  pairs->first = pairs->count = 0;
}

bool tr_pairs_next(tr_pairs *pairs) {
  pairs->first += pairs->count;
  pairs->count = (uint32_t)TR_MIN(pairs->total - pairs->first, TR_LANES);
  if (pairs->count == 0) return false;
  const tr_positions at = tr_one_run(&pairs->first, &pairs->count, pairs->total);
  for (size_t p = 0; p < 2; p++)
    tr_parameter_values(&pairs->joint, p, &at, tr_dtype_bytes(pairs->joint.parameter_dtype),
                        pairs->values[p]);
  return true;
}
