// The ops that make keys from keys.
#include "base/memory.h"
#include "state/draws.h"
#include "state/lookahead.h"

extern const tr_descriptor tr_jax_key_sampler, tr_jax_split_sampler, tr_jax_fold_in_sampler;

// From the one key at `a`, of `words` words.
typedef struct {
  tr_step step;
  tr_prng prng;
  uint32_t words;
  tr_ahead ahead;  // if it guesses the next trips' keys
} derivation;

static uint32_t *words_at(const tr_machine *machine, uint32_t address) {
  return (uint32_t *)(machine->memory + address);
}

static tr_fault run_split_rows(const tr_step *step, tr_machine *machine, void *in, char *out, uint32_t rows) {
  (void)machine;
  const derivation *split = (const derivation *)step;
  for (uint32_t row = 0; row < rows; row++)
    tr_split(split->prng, (const uint32_t *)in + row * split->words, step->count,
             (uint32_t *)out + row * step->count * split->words);
  return TR_FAULT_NONE;
}

static tr_fault run_split(const tr_step *step, tr_machine *machine) {
  return run_split_rows(step, machine, words_at(machine, step->a), machine->memory + step->out, 1);
}

static tr_fault run_fold_in_rows(const tr_step *step, tr_machine *machine, void *in, char *out,
                                 uint32_t rows) {
  const derivation *fold_in = (const derivation *)step;
  for (uint32_t at = 0; at < rows * fold_in->words; at += fold_in->words)
    tr_fold_in(fold_in->prng, (const uint32_t *)in + at, *words_at(machine, step->b), (uint32_t *)out + at);
  return TR_FAULT_NONE;
}

static tr_fault run_fold_in(const tr_step *step, tr_machine *machine) {
  return run_fold_in_rows(step, machine, words_at(machine, step->a), machine->memory + step->out, 1);
}

// ---- Guessing the next trips' keys ----

typedef struct {
  tr_rows rows;
  uint32_t next_row;
  uint32_t link;                      // split: the child that is split next. foldIn: the first row's data
  uint32_t parent[TR_MAX_KEY_WORDS];  // foldIn: the key
} guess;

static bool same_key(const uint32_t *a, const uint32_t *b, uint32_t words) {
  uint32_t differences = 0;
  TR_ROLLED for (uint32_t w = 0; w < words; w++) differences |= a[w] ^ b[w];
  return differences == 0;
}

// Each guess that proves right to its end is followed by one twice as long, so that little is ever wasted.
static void start_guess(guess *guessed, bool was_right) {
  const uint32_t count = was_right ? TR_MIN(2 * guessed->rows.count, MOST_ROWS) : 1;
  guessed->rows = (tr_rows){guessed->rows.generation + 1, count};
  guessed->next_row = 0;
}

TR_INLINE tr_fault give_row(const derivation *keys, tr_machine *machine, guess *guessed) {
  const uint32_t row = guessed->next_row++, bytes = keys->ahead.row_bytes;
  *(tr_row_mark *)(machine->kept + keys->ahead.mark) = (tr_row_mark){guessed->rows.generation, row};
  tr_copy_row(machine->memory + keys->step.out, machine->memory + keys->ahead.address + row * bytes, bytes);
  return TR_FAULT_NONE;
}

// Guesses that each key is the same child of the split before.
static tr_fault run_split_ahead(const tr_step *step, tr_machine *machine) {
  const derivation *split = (const derivation *)step;
  guess *guessed = (guess *)(machine->kept + split->ahead.rows);
  const uint32_t words = split->words, row_words = step->count * words;
  const uint32_t *key = words_at(machine, step->a);
  uint32_t *rows = words_at(machine, split->ahead.address);
  const uint32_t *last = guessed->next_row > 0 ? rows + (guessed->next_row - 1) * row_words : NULL;
  const bool has_rows = guessed->next_row < guessed->rows.count;
  if (last && has_rows && same_key(key, last + guessed->link * words, words))
    return give_row(split, machine, guessed);

  uint32_t link = 0;
  while (last && link < step->count && !same_key(key, last + link * words, words)) link++;
  start_guess(guessed, last && !has_rows && link < step->count);
  guessed->link = link < step->count ? link : 0;
  for (uint32_t row = 0; row < guessed->rows.count; row++, rows += row_words) {
    tr_split(split->prng, key, step->count, rows);
    key = rows + guessed->link * words;
  }
  return give_row(split, machine, guessed);
}

// Guesses that the key stays, and the data counts up.
static tr_fault run_fold_in_ahead(const tr_step *step, tr_machine *machine) {
  const derivation *fold_in = (const derivation *)step;
  guess *guessed = (guess *)(machine->kept + fold_in->ahead.rows);
  const uint32_t *key = words_at(machine, step->a);
  const uint32_t data = *words_at(machine, step->b), words = fold_in->words;
  const bool is_next = guessed->next_row > 0 && data == guessed->link + guessed->next_row &&
                       same_key(key, guessed->parent, words);
  if (is_next && guessed->next_row < guessed->rows.count) return give_row(fold_in, machine, guessed);

  start_guess(guessed, is_next);
  guessed->link = data;
  for (uint32_t w = 0; w < words; w++) guessed->parent[w] = key[w];
  for (uint32_t row = 0; row < guessed->rows.count; row++)
    tr_fold_in(fold_in->prng, key, data + row, words_at(machine, fold_in->ahead.address) + row * words);
  return give_row(fold_in, machine, guessed);
}

static tr_ahead new_guess(tr_lowering *lowering, const derivation *keys) {
  const uint32_t row_bytes = 4 * keys->words * keys->step.count;
  return (tr_ahead){0, tr_keep(lowering, sizeof(guess)), tr_reserve_rows(lowering, row_bytes), row_bytes};
}

// The splits that move one line of keys on share its guess. Such a split takes its key from the same ref as
// the others, or takes the first child of one of them. NULL if it starts no line either.
static const tr_key_line *key_line_of(tr_lowering *lowering, const tr_home *key, const derivation *split) {
  tr_key_line *line = lowering->key_lines;
  for (; line < lowering->key_lines + lowering->key_line_count; line++) {
    const bool is_its_key =
        key->ahead.row_bytes > 0 ? key->ahead.address == line->ahead.address : key->address == line->address;
    if (is_its_key && line->children == split->step.count && line->prng == split->prng) return line;
  }
  if (key->ahead.row_bytes > 0 || lowering->key_line_count == MOST_KEY_LINES) return NULL;
  lowering->key_line_count++;
  *line = (tr_key_line){key->address, split->step.count, split->prng, new_guess(lowering, split)};
  return line;
}

static void emit_guessing(tr_lowering *lowering, const tr_equation *equation, derivation keys,
                          tr_step_call *call, tr_ahead ahead) {
  ahead.mark = tr_keep(lowering, sizeof(tr_row_mark));
  lowering->homes[equation->results.first].ahead = keys.ahead = ahead;
  keys.step.call = call;
  TR_EMIT(lowering, keys);
}

// ---- A block's keys ----

typedef struct {
  derivation from;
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
                .width = tr_key_words(keys->from.prng),
                .source = machine->memory + step->a,
                .key_count = 1,
                .prng = keys->from.prng,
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

// ---- Lowering ----

static derivation derive(tr_lowering *lowering, const tr_equation *equation, tr_step_call *call) {
  const tr_variable *keys = tr_result(lowering->program, equation);
  lowering->work += DRAW_CALL_WORK + (uint64_t)DRAW_WORK * keys->count;
  return (derivation){{.call = call,
                       .out = tr_new_result(lowering, equation),
                       .a = tr_operand_address(lowering, equation, 0),
                       .count = keys->count},
                      keys->type.prng,
                      .words = keys->item_bytes / 4};
}

static void lower_split(tr_lowering *lowering, const tr_equation *equation) {
  const derivation split = derive(lowering, equation, run_split);
  const tr_key_line *line = tr_can_look_ahead(lowering, equation)
                                ? key_line_of(lowering, tr_operand_home(lowering, equation, 0), &split)
                                : NULL;
  if (line) {
    emit_guessing(lowering, equation, split, run_split_ahead, line->ahead);
  } else {
    tr_emit_following(lowering, equation, &split.step, sizeof split, run_split_rows);
  }
}

static void lower_fold_in(tr_lowering *lowering, const tr_equation *equation) {
  derivation fold_in = derive(lowering, equation, run_fold_in);
  fold_in.step.b = tr_operand_address(lowering, equation, 1);
  if (tr_has_steady_operands(lowering, equation, 1)) {
    tr_emit_following(lowering, equation, &fold_in.step, sizeof fold_in, run_fold_in_rows);
  } else if (tr_can_look_ahead(lowering, equation)) {
    emit_guessing(lowering, equation, fold_in, run_fold_in_ahead, new_guess(lowering, &fold_in));
  } else {
    TR_EMIT(lowering, fold_in);
  }
}

static void lower_block(tr_lowering *lowering, const tr_equation *equation) {
  const tr_shape *shape = &tr_result(lowering->program, equation)->type.shape;
  block keys = {derive(lowering, equation, run_block), .rank = shape->rank};
  for (uint32_t axis = 0; axis < shape->rank; axis++) {
    keys.axes[axis].address = tr_operand_address(lowering, equation, 1 + axis);
    keys.axes[axis].lane = tr_lane_of(tr_operand(lowering->program, equation, 1 + axis)->type.dtype);
    keys.axes[axis].size = shape->dims[axis];
    keys.axes[axis].tiles = equation->attributes.sizes.dims[axis];
  }
  if (keys.from.step.count > 0) tr_emit(lowering, &keys.from.step, sizeof keys);
}

void tr_lower_keys(tr_lowering *lowering, const tr_equation *equation) {
  const tr_program *program = lowering->program;
  const tr_variable *parents = tr_operand(program, equation, 0);
  tr_draw draw = {.draw_shape = {1, {tr_key_words(parents->type.prng)}}};
  if (equation->op == TR_OP_BLOCKED_FOLD_IN) {
    lower_block(lowering, equation);
  } else if (equation->op == TR_OP_SPLIT && parents->count == 1) {
    lower_split(lowering, equation);
  } else if (equation->op == TR_OP_SPLIT) {
    draw.sampler = &tr_jax_split_sampler;
    tr_emit_draws(lowering, equation, &draw, &equation->attributes.sizes);
  } else if (tr_result(program, equation)->count == 1) {
    lower_fold_in(lowering, equation);
  } else {
    draw.sampler = &tr_jax_fold_in_sampler;
    draw.parameter_shapes[0] = tr_operand(program, equation, 1)->type.shape;
    tr_emit_draws(lowering, equation, &draw, &draw.parameter_shapes[0]);
  }
}
