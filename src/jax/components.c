#include "jax/components.h"

#include "base/memory.h"

void tr_components_start(tr_components *walk, const tr_keys *keys, const tr_positions *draws, uint32_t width,
                         uint64_t stride) {
  walk->draw_keys = keys;
  walk->draws = draws;
  walk->width = width;
  walk->stride = stride;
  walk->run = 0;
  walk->taken = 0;
  walk->done = 0;
  walk->at = (tr_positions){0, draws->total * width, 0, walk->first, walk->length, 1, 0, NULL};
}

bool tr_components_next(tr_components *walk) {
  const tr_positions *draws = walk->draws;
  const uint64_t width = walk->width;
  const uint64_t stride = walk->stride;
  tr_lane_list sources;
  size_t runs = 0;
  size_t count = 0;
  while (count < TR_LANES && walk->run < draws->runs && width > 0) {
    const uint64_t in_run = tr_run_length(draws, walk->run) * width;
    uint64_t first = draws->first[walk->run] * width + walk->taken;
    uint32_t length = (uint32_t)TR_MIN(in_run - walk->taken, TR_LANES - count), pieces = 1;
    if (stride > 1) {
      // The rest of one draw, a component to a run.
      const uint64_t draw = draws->first[walk->run] + walk->taken / width, component = walk->taken % width;
      first = (draw / stride * width + component) * stride + draw % stride;
      length = pieces = (uint32_t)TR_MIN(length, width - component);
    }
    for (const size_t end = runs + pieces; runs < end; runs++, first += stride) {
      walk->first[runs] = first;
      walk->length[runs] = stride > 1 ? 1 : length;
      sources.lane[runs] = (uint32_t)walk->run;
    }
    count += length;
    walk->taken += length;
    if (walk->taken == in_run) {
      walk->taken = 0;
      walk->run++;
    }
  }
  walk->done += walk->at.count;
  walk->at.count = count;
  walk->at.runs = runs;
  walk->keys = walk->draw_keys;
  if (walk->keys->count > 1) {
    sources.count = runs;
    tr_list_close(&sources, TR_LANES);
    tr_keys_gather(walk->draw_keys, &sources, &walk->run_keys);
    walk->keys = &walk->run_keys;
  }
  return count > 0;
}

void *tr_components_alloc(size_t draws, uint32_t width, size_t value_bytes) {
  return tr_alloc_array((uint64_t)draws * width + TR_GROUP, value_bytes);
}

bool tr_find_chunk(tr_chunk *chunk, const tr_draws *whole, uint64_t first) {
  chunk->first = first;
  chunk->count = (uint32_t)TR_MIN(whole->at.total - first, TR_LANES);
  chunk->draws = *whole;
  chunk->draws.at = tr_one_run(&chunk->first, &chunk->count, whole->at.total);
  return first < whole->at.total;
}
