#include "blocked/whole.h"

#include <string.h>

#include "base/memory.h"
#include "blocked/walk.h"

// The request for one element of each tile that the box touches. Returns how many those are for one key.
static uint32_t touched_tiles(const tr_request *request, tr_request *grid) {
  uint32_t count = 1;
  *grid = *request;
  for (uint32_t a = 0; a < request->rank; a++) {
    const tr_place start = tr_box_start(request, a);
    tr_axis *axis = &grid->axes[a];
    axis->size = (uint32_t)((start.within + start.left - 1) / axis->length + 1);
    axis->start = start.tile;
    axis->length = 1;
    count *= axis->size;
  }
  return count;
}

// Copies the part of a tile that lies in the box. `nth` counts the touched tiles, through all the stacked
// boxes.
static void copy_overlap(const tr_request *request, const tr_request *grid, uint32_t nth, const char *tile,
                         size_t draw_bytes, char *out) {
  size_t extent[TR_MAX_RANK];
  size_t tile_strides[TR_MAX_RANK];
  size_t box_strides[TR_MAX_RANK];
  size_t tile_stride = draw_bytes;
  size_t box_stride = draw_bytes;
  size_t rows = 1;
  size_t row_bytes = draw_bytes;
  for (uint32_t a = request->rank; a-- > 0; nth /= grid->axes[a].size) {
    const tr_place start = tr_box_start(request, a);
    const uint64_t length = request->axes[a].length;
    const uint64_t origin = nth % grid->axes[a].size * length;
    const uint64_t from = TR_MAX(origin, start.within);
    extent[a] = (size_t)(TR_MIN(origin + length, start.within + start.left) - from);
    tile += (from - origin) * tile_stride;
    out += (from - start.within) * box_stride;
    tile_strides[a] = tile_stride;
    box_strides[a] = box_stride;
    tile_stride *= (size_t)length;
    box_stride *= start.left;
    if (a + 1 == request->rank) {
      row_bytes *= extent[a];
      extent[a] = 1;
    }
    rows *= extent[a];
  }
  out += nth * box_stride;
  for (size_t row = 0; row < rows; row++) {
    size_t from = 0;
    size_t to = 0;
    for (size_t a = request->rank, rest = row; a-- > 0; rest /= extent[a]) {
      from += rest % extent[a] * tile_strides[a];
      to += rest % extent[a] * box_strides[a];
    }
    memcpy(out + to, tile + from, row_bytes);
  }
}

tr_status tr_sample_whole_tiles(const tr_request *request, tr_sampler_kernel *kernel, size_t draw_bytes,
                                char *out) {
  const bool is_tiled = request->tiling != TR_UNTILED;
  tr_draws draws = {.request = request, .at.total = 1};
  for (uint32_t a = 0; a < request->rank; a++) {
    if (!is_tiled && request->axes[a].size != request->axes[a].length) return TR_INVALID_ARGUMENT;
    draws.at.total = tr_saturating_product(draws.at.total, request->axes[a].length);
  }
  char *tile = is_tiled ? tr_alloc_array(draws.at.total, draw_bytes) : NULL;
  if (is_tiled && !tile) return TR_NO_MEMORY;

  tr_request grid;
  const uint32_t count = touched_tiles(request, &grid) * request->key_count;
  tr_walk walk;
  tr_walk_start(&walk, &grid, 0);
  tr_status status = TR_OK;
  for (uint32_t nth = 0; nth < count && status == TR_OK; nth++) {
    tr_positions unused;
    draws.keys = tr_walk_step(&walk, 1, &unused);
    status = kernel(&draws, is_tiled ? tile : out + nth * draws.at.total * draw_bytes);
    if (is_tiled && status == TR_OK) copy_overlap(request, &grid, nth, tile, draw_bytes, out);
  }
  tr_free(tile);
  return status;
}
