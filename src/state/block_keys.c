// blockedFoldIn: the keys of one block's tiles.
#include "state/draws.h"

extern const tr_descriptor tr_jax_key_sampler;

// From the one key at `a`.
typedef struct {
  tr_step step;
  tr_prng prng;
  uint32_t rank;
  struct {
    uint32_t address, lane;  // of the block's position
    uint32_t size, tiles;    // in a block, and in all
  } axes[TR_MAX_RANK];
} block;

// Draws one block's tiles, each a single key.
static tr_fault run_block(const tr_step *step, tr_machine *machine) {
  const block *keys = (const block *)step;
  tr_job job = {.sampler = &tr_jax_key_sampler,
                .dtype = TR_UINT32,
                .width = tr_key_words(keys->prng),
                .source = machine->memory + step->a,
                .key_count = 1,
                .prng = keys->prng,
                .tiling = TR_TILES_NUMBERED,
                .rank = keys->rank};
  uint64_t last_tile = 0;
  for (uint32_t axis = 0; axis < keys->rank; axis++) {
    const uint32_t tiles = keys->axes[axis].tiles, size = keys->axes[axis].size;
    const int64_t position =
        tr_load_position(keys->axes[axis].lane, machine->memory + keys->axes[axis].address, 0);
    if ((uint64_t)position > (tiles - 1) / size) return tr_out_of_range(machine, position, axis);
    // 0 stands for 2^32 tiles.
    last_tile = last_tile * ((uint64_t)(tiles - 1) + 1) + (uint64_t)(position + 1) * size - 1;
    if (last_tile > UINT32_MAX) return tr_out_of_range(machine, position, axis);
    job.axes[axis] = (tr_axis){.length = 1, .start = position * size, .size = size, .tiles = tiles};
  }
  if (tr_job_admit(&job) != TR_RULE_NONE) return TR_FAULT_MALFORMED;
  return tr_fault_of(tr_job_draw(&job, 0, step->count, machine->memory + step->out));
}

void tr_lower_block_keys(tr_lowering *lowering, const tr_equation *equation) {
  const tr_type *type = &tr_result(lowering->program, equation)->type;
  block keys = {tr_start_draws(lowering, equation, run_block), type->prng, .rank = type->shape.rank};
  for (uint32_t axis = 0; axis < keys.rank; axis++) {
    keys.axes[axis].address = tr_operand_address(lowering, equation, 1 + axis);
    keys.axes[axis].lane = tr_lane_of(tr_operand(lowering->program, equation, 1 + axis)->type.dtype);
    keys.axes[axis].size = type->shape.dims[axis];
    keys.axes[axis].tiles = equation->attributes.sizes.dims[axis];
  }
  if (keys.step.count > 0) TR_EMIT(lowering, keys);
}
