// The sampling engine: checks a request, then feeds its sampler a chunk of draws at a time.
#include <string.h>

#include "base/memory.h"
#include "base/shape.h"
#include "blocked/walk.h"
#include "blocked/whole.h"

enum { LARGEST_VALUE_BYTES = 16 };

static bool broadcasts(const tr_request *request, const tr_shape *shape) {
  if (shape->rank > request->rank) return false;
  const tr_axis *axes = request->axes + request->rank - shape->rank;
  for (uint32_t a = 0; a < shape->rank; a++) {
    if (shape->dims[a] != 1 && shape->dims[a] != axes[a].length) return false;
  }
  return true;
}

static bool is_sound_axis(tr_tiling tiling, const tr_axis *axis) {
  const uint64_t start = (uint64_t)axis->start;
  const uint64_t last = start + axis->size - 1;
  if (tiling == TR_UNTILED) return last >= start && last <= axis->length - 1;
  if ((int64_t)axis->length <= 0 || (tiling != TR_TILES_OPEN && axis->start < 0)) return false;
  return tiling != TR_TILES_LISTED || last / axis->length < axis->tiles;
}

static bool is_sound(const tr_request *request, const tr_sampler_info *sampler) {
  if ((uint32_t)request->dtype > TR_COMPLEX128 || !(sampler->dtypes & TR_DTYPE_BIT(request->dtype)))
    return false;
  if (request->width != 1 && !sampler->gives_vectors) return false;
  if (tr_key_words(request->prng) == 0 || (uint32_t)request->tiling > TR_TILES_LISTED) return false;
  for (size_t p = 0; p < TR_MAX_PARAMETERS; p++) {
    const tr_parameter *parameter = &request->parameters[p];
    if (parameter->data ? !broadcasts(request, &parameter->shape) : p < sampler->parameters) return false;
  }
  for (uint32_t a = 0; a < request->rank; a++) {
    if (!is_sound_axis(request->tiling, &request->axes[a])) return false;
  }
  return true;
}

tr_status tr_sample(const tr_request *request, uint32_t first, uint32_t count, void *out) {
  if ((uint32_t)request->sampler >= TR_SAMPLER_COUNT || request->rank > TR_MAX_RANK)
    return TR_INVALID_ARGUMENT;
  if (count == 0) return TR_OK;
  const tr_sampler_info *sampler = &TR_SAMPLERS[request->sampler];
  uint64_t all = request->key_count;
  for (uint32_t a = 0; a < request->rank; a++) all = tr_saturating_product(all, request->axes[a].size);
  if (all > UINT32_MAX) return TR_TOO_LARGE;
  if ((uint64_t)first + count > all || !is_sound(request, sampler)) return TR_INVALID_ARGUMENT;

  const size_t draw_bytes = tr_dtype_bytes(request->dtype) * request->width;
  if (sampler->is_whole) {
    return count == all ? tr_sample_whole_tiles(request, sampler->kernel, draw_bytes, out)
                        : TR_INVALID_ARGUMENT;
  }
  tr_walk walk;
  tr_walk_start(&walk, request, first);
  tr_draws draws;
  draws.request = request;
  for (char *next = out; count > 0;) {
    const uint32_t lanes = TR_MIN(count, TR_LANES);
    draws.keys = tr_walk_step(&walk, lanes, &draws.at);
    if (lanes % TR_GROUP == 0 || request->width != 1) {
      TR_TRY(sampler->kernel(&draws, next));
    } else {
      TR_ALIGNED char padded[TR_LANES * LARGEST_VALUE_BYTES];
      TR_TRY(sampler->kernel(&draws, padded));
      memcpy(next, padded, lanes * draw_bytes);
    }
    next += lanes * draw_bytes;
    count -= lanes;
  }
  return TR_OK;
}
