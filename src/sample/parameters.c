// Broadcasting of a sampler's parameters to its draws.
#include "base/memory.h"
#include "base/shape.h"
#include "math/lanes.h"
#include "sample/sampler.h"

static bool is_constant(const tr_parameter *parameter) {
  return tr_shape_size(&parameter->shape) == 1;
}

bool tr_parameters_are_constant(const tr_request *request, size_t count) {
  while (count > 0 && is_constant(&request->parameters[count - 1])) count--;
  return count == 0;
}

// Neighbouring axes that a parameter either varies along or is repeated along, merged, innermost first.
typedef struct {
  uint64_t length;
  uint32_t stride;
} stretch;

static size_t find_stretches(const tr_request *request, const tr_shape *shape, stretch *stretches) {
  size_t count = 0;
  uint32_t stride = 1;
  for (uint32_t back = 1; back <= request->rank; back++) {
    const uint64_t length = request->axes[request->rank - back].length;
    const bool varies = back <= shape->rank && shape->dims[shape->rank - back] != 1;
    if (length == 1) continue;
    if (count > 0 && varies == (stretches[count - 1].stride != 0)) {
      stretches[count - 1].length *= length;
    } else {
      stretches[count++] = (stretch){length, varies ? stride : 0};
    }
    if (varies) stride *= (uint32_t)length;
  }
  // The outermost never wraps, which also covers a length of 2^64.
  if (count == 0) stretches[count++].stride = 0;
  stretches[count - 1].length = UINT64_MAX;
  return count;
}

void tr_parameter_indices(const tr_request *request, size_t which, const tr_positions *at, uint32_t *out) {
  stretch stretches[TR_MAX_RANK];
  const size_t count = find_stretches(request, &request->parameters[which].shape, stretches);
  const uint32_t step = stretches[0].stride;
  // The indices of a parameter with one value for each column repeat, and are copied.
  const uint64_t period = count == 2 && step != 0 ? stretches[0].length : UINT64_MAX;
  for (size_t run = 0; run < at->runs; run++) {
    uint64_t element = at->first[run];
    const uint32_t length = tr_run_length(at, run);
    for (uint32_t done = 0, span; done < length; done += span, element += span) {
      if (done >= 4 * period && period < TR_LANES) {
        const uint32_t back = done - done % (uint32_t)period;
        span = TR_MIN(back, length - done);
        __builtin_memcpy(out + done, out + done - back, span * sizeof *out);
        continue;
      }
      uint32_t index = 0;
      uint64_t rest = element;
      for (size_t s = 0; s + 1 < count; rest /= stretches[s++].length) {
        index += (uint32_t)(rest % stretches[s].length) * stretches[s].stride;
      }
      index += (uint32_t)rest * stretches[count - 1].stride;
      span = (uint32_t)TR_MIN(length - done, stretches[0].length - element % stretches[0].length);
      tr_fill_lanes(out + done, index, step, span);
    }
    out += length;
  }
}

void tr_parameter_values(const tr_request *request, size_t which, const tr_positions *at, size_t value_bytes,
                         void *out) {
  const void *data = request->parameters[which].data;
  const size_t padded = (at->count + 3) & ~(size_t)3;
  if (is_constant(&request->parameters[which])) {
    const u32x4 value = value_bytes == 4 ? *(const uint32_t *)data : (u32x4)(u64x2)(*(const uint64_t *)data);
    for (size_t byte = 0; byte < padded * value_bytes; byte += sizeof value)
      store_u32x4((char *)out + byte, value);
    return;
  }
  tr_row indices;
  tr_parameter_indices(request, which, at, indices);
  store_u32x4(indices + at->count, 0);
  const size_t words = value_bytes / 4;
  uint32_t *to = out;
  for (size_t i = 0; i < padded; i += 4, to += 4 * words) {
    const uint32_t *from = (const uint32_t *)data + indices[i] * words;
    const u32x4 gaps = load_u32x4(indices + i) - indices[i] - (u32x4){0, 1, 2, 3};
    if (!set_lanes_i32x4(gaps != 0)) {
      for (size_t w = 0; w < words; w++) store_u32x4(to + 4 * w, load_u32x4(from + 4 * w));
    } else if (words == 1) {
      TR_REPEAT (lane, 4) __builtin_memcpy(to + lane, (const uint32_t *)data + indices[i + lane], 4);
    } else {
      TR_REPEAT (lane, 4) __builtin_memcpy(to + 2 * lane, (const uint64_t *)data + indices[i + lane], 8);
    }
  }
}
