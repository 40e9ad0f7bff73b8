// split and foldIn.
#include "base/memory.h"
#include "state/draws.h"
#include "state/lookahead.h"

extern const tr_descriptor tr_jax_split_sampler, tr_jax_fold_in_sampler;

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

// ---- Lowering ----

static derivation derive(tr_lowering *lowering, const tr_equation *equation, tr_step_call *call) {
  const tr_variable *keys = tr_result(lowering->program, equation);
  return (derivation){tr_start_draws(lowering, equation, call), keys->type.prng,
                      .words = keys->item_bytes / 4};
}

static tr_draw draw_of_keys(const tr_descriptor *sampler, const tr_variable *parents) {
  return (tr_draw){sampler, .draw_shape = {1, {tr_key_words(parents->type.prng)}}};
}

void tr_lower_split(tr_lowering *lowering, const tr_equation *equation) {
  const tr_variable *parents = tr_operand(lowering->program, equation, 0);
  if (parents->count != 1) {
    const tr_draw draw = draw_of_keys(&tr_jax_split_sampler, parents);
    tr_emit_draws(lowering, equation, &draw, &equation->attributes.sizes);
    return;
  }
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

void tr_lower_fold_in(tr_lowering *lowering, const tr_equation *equation) {
  if (tr_result(lowering->program, equation)->count != 1) {
    tr_draw draw = draw_of_keys(&tr_jax_fold_in_sampler, tr_operand(lowering->program, equation, 0));
    draw.parameter_shapes[0] = tr_operand(lowering->program, equation, 1)->type.shape;
    tr_emit_draws(lowering, equation, &draw, &draw.parameter_shapes[0]);
    return;
  }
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
