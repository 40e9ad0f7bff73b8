#include "blocked/whole.h"

#include "base/box.h"
#include "base/memory.h"
#include "base/shape.h"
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
  tr_shape tile_shape = {.rank = request->rank};
  tr_shape box_shape = tile_shape;
  tr_shape overlap = tile_shape;
  uint32_t in_tile[TR_MAX_RANK];
  uint32_t in_box[TR_MAX_RANK];
  for (uint32_t a = request->rank; a-- > 0; nth /= grid->axes[a].size) {
    const tr_place start = tr_box_start(request, a);
    const uint64_t length = request->axes[a].length;
    const uint64_t origin = nth % grid->axes[a].size * length;
    const uint64_t from = TR_MAX(origin, start.within);
    tile_shape.dims[a] = (uint32_t)length;
    box_shape.dims[a] = start.left;
    overlap.dims[a] = (uint32_t)(TR_MIN(origin + length, start.within + start.left) - from);
    in_tile[a] = (uint32_t)(from - origin);
    in_box[a] = (uint32_t)(from - start.within);
  }
  char *box = out + nth * tr_shape_size(&box_shape) * draw_bytes;
  tr_copy_box(&overlap, draw_bytes, box, (tr_corner){&box_shape, in_box}, tile,
              (tr_corner){&tile_shape, in_tile});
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
