#include "engine/walk.h"

#include <stdbool.h>

#include "base/memory.h"

tr_place tr_box_start(const tr_job *job, uint32_t axis) {
  const tr_axis *box = &job->axes[axis];
  if (job->tiling == TR_UNTILED) return (tr_place){(uint64_t)box->start, 0, box->size};
  const int64_t length = (int64_t)box->length;
  const int64_t tile = box->start / length - (box->start % length < 0);
  return (tr_place){(uint64_t)(box->start - tile * length), (uint32_t)tile, box->size};
}

// The key that a row's tile keys come from. In an open world, all coordinates but the last are folded in
// here.
static void find_row_key(tr_walk *walk, uint32_t words) {
  const uint32_t *key = (const uint32_t *)walk->job->source + (size_t)walk->key_number * words;
  for (uint32_t w = 0; w < words; w++) walk->row_key[w] = key[w];
  walk->has_row_key = true;
  if (walk->tiling != TR_TILES_OPEN) return;
  for (uint32_t a = 0; a + 1 < walk->rank; a++) {
    tr_fold_in(walk->job->prng, walk->row_key, walk->axes[a].now.tile, walk->row_key);
  }
}

static void find_row(tr_walk *walk) {
  walk->row_index = 0;
  walk->row_tile = walk->tile_offset;
  for (const tr_walk_axis *axis = walk->axes; axis < walk->axes + walk->rank - 1; axis++) {
    walk->row_index += axis->now.within * axis->stride;
    walk->row_tile += axis->now.tile * axis->tile_stride;
  }
}

// Longer rows make longer runs. An open world keeps its axes, since each has a coordinate to fold in.
static void merge_whole_axes(tr_walk *walk) {
  for (; walk->rank > 1 && walk->tiling != TR_TILES_OPEN; walk->rank--) {
    const tr_walk_axis *inner = &walk->axes[walk->rank - 1];
    tr_walk_axis *outer = &walk->axes[walk->rank - 2];
    const uint32_t size = inner->start.left;
    if (inner->start.within != 0 || size != inner->length || outer->length >> 32 != 0) return;
    walk->tile_offset += inner->start.tile * inner->tile_stride;
    outer->length *= size;
    outer->start.within *= size;
    outer->start.left *= size;
  }
}

// A batch of whole arrays is one row of listed tiles, which is quicker to walk than a row for each key.
static void line_up_batch(tr_walk *walk) {
  tr_walk_axis *axis = walk->axes;
  const uint32_t keys = walk->job->key_count;
  if (keys == 1 || walk->tiling != TR_UNTILED || walk->rank != 1 || axis->start.left != axis->length) return;
  walk->tiling = TR_TILES_LISTED;
  walk->tile_offset = 0;
  axis->tile_stride = 1;
  axis->start.left *= keys;
}

void tr_walk_start(tr_walk *walk, const tr_job *job, uint32_t first) {
  walk->job = job;
  // A world of no axes has no coordinate to fold in.
  walk->tiling = job->rank == 0 && job->tiling == TR_TILES_OPEN ? TR_UNTILED : job->tiling;
  walk->total = 1;
  walk->tile_offset = 0;
  walk->rank = TR_MAX(job->rank, 1);
  walk->axes[0] = (tr_walk_axis){.length = 1, .start.left = 1};
  uint32_t tile_stride = 1;
  for (uint32_t a = job->rank; a-- > 0;) {
    tr_walk_axis *axis = &walk->axes[a];
    axis->length = job->axes[a].length;
    axis->stride = walk->total;
    axis->tile_stride = tile_stride;
    axis->start = tr_box_start(job, a);
    walk->total *= axis->length;
    tile_stride = job->tiling == TR_TILES_OPEN ? 0 : tile_stride * job->axes[a].tiles;
  }
  merge_whole_axes(walk);
  line_up_batch(walk);

  for (uint32_t a = walk->rank; a-- > 0;) {
    tr_walk_axis *axis = &walk->axes[a];
    axis->now = axis->start;
    if (first == 0) continue;
    const uint32_t skipped = first % axis->start.left;
    first /= axis->start.left;
    axis->now.left -= skipped;
    axis->now.within += skipped;
    if (walk->tiling == TR_UNTILED) continue;
    axis->now.tile += (uint32_t)(axis->now.within / axis->length);
    axis->now.within %= axis->length;
  }
  walk->key_number = first;
  walk->has_row_key = false;
  find_row(walk);
}

// Moves the outer axes on to the next row, by way of any tile or key boundary.
static void next_row(tr_walk *walk) {
  bool has_new_key = false;
  for (uint32_t a = walk->rank - 1;;) {
    if (a-- == 0) {
      walk->key_number++;
      has_new_key = true;
      break;
    }
    tr_walk_axis *axis = &walk->axes[a];
    if (--axis->now.left == 0) {
      has_new_key |= axis->now.tile != axis->start.tile;
      axis->now = axis->start;
      continue;
    }
    if (++axis->now.within == axis->length) {
      axis->now.within = 0;
      axis->now.tile++;
      has_new_key = true;
    }
    break;
  }
  if (has_new_key) walk->has_row_key = false;
  find_row(walk);
}

// Lists the runs of the next `count` elements of this row, from run number `runs` on. Returns the new number.
TR_INLINE size_t list_runs(tr_walk *walk, const tr_walk_axis *inner, tr_place *now, uint32_t count,
                           size_t runs) {
  const uint64_t length = inner->length;
  now->left -= count;
  while (count > 0) {
    const uint32_t tile = walk->row_tile + now->tile * inner->tile_stride;
    if (now->within == 0 && length - 1 < count / 4) {
      // Many whole tiles, whose runs differ only in the tile's number.
      const uint32_t whole = count / (uint32_t)length;
      for (size_t run = runs; run < runs + whole; run += 2) store_u64x2(walk->first + run, walk->row_index);
      tr_fill_lanes(walk->length + runs, (uint32_t)length, 0, whole);
      tr_fill_lanes(walk->tiles + runs, tile, inner->tile_stride, whole);
      runs += whole;
      now->tile += whole;
      count -= whole * (uint32_t)length;
      continue;
    }
    // Less one on both sides, so that a length of 2^64 works too.
    const uint32_t run = (uint32_t)TR_MIN(count - 1, length - now->within - 1) + 1;
    walk->first[runs] = walk->row_index + now->within;
    walk->length[runs] = run;
    walk->tiles[runs++] = tile;
    count -= run;
    now->within += run;
    if (now->within == length) {
      now->within = 0;
      now->tile++;
    }
  }
  return runs;
}

// Lists further rows like the one just listed, as runs `from` to `*runs`, while they lie in the same tiles
// and number at most `most`. Returns how many.
TR_INLINE uint32_t repeat_row(tr_walk *walk, size_t from, size_t *runs, uint32_t most) {
  tr_walk_axis *axis = &walk->axes[walk->rank - 2];
  const uint32_t rows =
      (uint32_t)TR_MIN(TR_MIN(most, axis->now.left - 1), axis->length - 1 - axis->now.within);
  const size_t period = *runs - from;
  const uint64_t stride = axis->stride;
  *runs += rows * period;
  for (size_t run = from; run < from + period; run++) {
    uint64_t first = walk->first[run];
    const uint32_t length = walk->length[run], tile = walk->tiles[run];
    for (size_t copy = run + period; copy < *runs; copy += period) {
      walk->first[copy] = first += stride;
      walk->length[copy] = length;
      walk->tiles[copy] = tile;
    }
  }
  axis->now.left -= rows;
  axis->now.within += rows;
  walk->row_index += rows * stride;
  return rows;
}

const tr_keys *tr_walk_step(tr_walk *walk, uint32_t count, tr_positions *at) {
  const tr_job *job = walk->job;
  const tr_tiling tiling = walk->tiling;
  const uint32_t words = tr_key_words(job->prng);
  const uint32_t *keys = job->source;
  tr_walk_axis *inner = &walk->axes[walk->rank - 1];
  const bool has_key_per_row = tiling == TR_TILES_OPEN || (tiling != TR_TILES_LISTED && job->key_count > 1);
  tr_keys *parents = &walk->parents;

  tr_place now = inner->now;
  size_t runs = 0;
  for (uint32_t left = count; left > 0;) {
    if (now.left == 0) {
      now = inner->start;
      next_row(walk);
    }
    const uint32_t in_row = TR_MIN(left, now.left);
    const size_t row_start = runs;
    runs = list_runs(walk, inner, &now, in_row, runs);
    left -= in_row;
    if (walk->rank > 1 && in_row == inner->start.left && left >= 2 * in_row)
      left -= in_row * repeat_row(walk, row_start, &runs, left / in_row);
    if (has_key_per_row && !walk->has_row_key) find_row_key(walk, words);
    for (uint32_t w = 0; has_key_per_row && w < words; w++) {
      tr_fill_lanes(parents->word[w] + row_start, walk->row_key[w], 0, runs - row_start);
    }
  }
  inner->now = now;
  *at = (tr_positions){count, walk->total, runs, walk->first, walk->length, 1, 0, NULL};

  parents->prng = job->prng;
  parents->count = runs;
  if (tiling == TR_TILES_LISTED) {
    for (uint32_t w = 0; w < words; w++) {
      for (size_t run = 0; run < runs; run++) parents->word[w][run] = keys[walk->tiles[run] * words + w];
    }
  } else if (!has_key_per_row) {
    tr_keys_load_one(parents, job->prng, keys);
  }
  if (tiling == TR_UNTILED || tiling == TR_TILES_LISTED) return parents;
  tr_keys_fold_in(parents, walk->tiles, runs, &walk->folded);
  return &walk->folded;
}

uint32_t tr_walk_run(tr_walk *walk, uint32_t most, uint64_t *first) {
  tr_walk_axis *inner = &walk->axes[walk->rank - 1];
  if (inner->now.left == 0) {
    inner->now = inner->start;
    next_row(walk);
  }
  const uint32_t length = TR_MIN(most, inner->now.left);
  *first = walk->row_index + inner->now.within;
  inner->now.within += length;
  inner->now.left -= length;
  return length;
}
