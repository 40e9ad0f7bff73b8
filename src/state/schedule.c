#include "state/schedule.h"

#include "base/memory.h"
#include "state/steps.h"

static const uint8_t ACTIONS[] = {
#define ACTION(constant, rule, arity, takes, action) ACTION_##action,
    TR_OPS(ACTION)
#undef ACTION
};

// Once a window is more than one element long on some axis, it must span all the later ones.
static bool is_one_run(const tr_shape *window, const tr_shape *whole) {
  bool must_span = false;
  for (uint32_t axis = 0; axis < window->rank; axis++) {
    if (must_span && window->dims[axis] != whole->dims[whole->rank - window->rank + axis]) return false;
    must_span |= window->dims[axis] > 1;
  }
  return true;
}

// Whether the equations from `index` on are a slice, an add to it, and an update that puts the sum back in
// place, with no other use of the two values between. That is one pass over the window, not three.
static bool starts_accumulation(const tr_program *program, uint32_t index) {
  const tr_equation *slice = &program->equations[index];
  const tr_equation *add = slice + 1;
  if (slice->op != TR_OP_DYNAMIC_SLICE || slice->last_use != index + 1 || add->last_use != index + 2)
    return false;
  const tr_equation *update = add + 1;
  bool matches = add->op == TR_OP_ADD && update->op == TR_OP_DYNAMIC_UPDATE_SLICE && slice->is_run &&
                 add->operands[1] != index && add->operands[1] != slice->operands[0] &&
                 operand(program, add, 1)->type.shape.rank == slice->type.shape.rank &&
                 update->operands[0] == slice->operands[0] && update->operands[1] == index + 1 &&
                 update->operand_count == slice->operand_count + 1 &&
                 update->address == operand(program, update, 0)->address;
  for (uint32_t i = 1; matches && i < slice->operand_count; i++)
    matches = slice->operands[i] == update->operands[i + 1];
  return matches;
}

// Most windows are one run, at up to two 32-bit positions. Spares those the general search.
static bool note_positions(const tr_program *program, tr_equation *equation) {
  const tr_equation *whole = operand(program, equation, 0);
  const tr_equation *window = &program->equations[equation->window];
  const uint32_t first = equation->action == ACTION_READ ? 1 : 2;
  const uint32_t missing = whole->type.shape.rank - window->type.shape.rank;
  const bool copies_whole = equation->op == TR_OP_DYNAMIC_UPDATE_SLICE && equation->address != whole->address;
  if (!equation->is_run || window->count == 0 || equation->operand_count > first + 2 || copies_whole)
    return false;
  for (uint32_t axis = 0, stride = tr_value_bytes(whole); axis < 2; axis++) {
    equation->positions[axis] = (tr_position){.last = UINT32_MAX};
    if (first + axis >= equation->operand_count) continue;
    const tr_equation *position = operand(program, equation, first + axis);
    const bool is_small_literal = position->op == TR_OP_LITERAL && position->extra.literal[0] <= UINT32_MAX;
    if (position->item_bytes > 4 && !is_small_literal) return false;
    const uint32_t length = whole->type.shape.dims[axis];
    const uint32_t size = axis < missing ? 1 : window->type.shape.dims[axis - missing];
    stride /= length;
    equation->positions[axis] = (tr_position){position->address, length - size, stride};
  }
  const bool is_plain = !tr_is_among(whole->type.dtype, TAKES_NARROW | TAKES_COMPLEX | TAKES_KEY);
  equation->number_bytes =
      window->count == 1 && is_plain && equation->action != ACTION_SWAP ? window->item_bytes : 0;
  equation->sources[1] = window->address;
  return true;
}

// Spares the evaluator a look at each operand's equation.
static void note_sources(const tr_program *program, tr_equation *equation) {
  equation->sources[0] = equation->address;
  if (equation->operand_count == 0) return;
  equation->source_dtype = operand(program, equation, 0)->type.dtype;
  equation->lane = tr_lane_of(equation->source_dtype);
  for (uint32_t i = 0; i < 3; i++) {
    const tr_equation *source = operand(program, equation, TR_MIN(i, equation->operand_count - 1));
    equation->sources[i] = source->address;
    equation->strides[i] = source->count == equation->count ? 16 : 0;
  }
}

static bool needs_complex_arithmetic(const tr_equation *equation) {
  const tr_op op = equation->op;
  return equation->action == ACTION_MAP && tr_is_among(equation->source_dtype, TAKES_COMPLEX) &&
         op != TR_OP_ADD && op != TR_OP_SUB && op != TR_OP_NEG;
}

// Callers' storage, too, can hold more than a bool or a half-precision float can.
static bool needs_narrowing(const tr_equation *equation) {
  if (tr_is_given(equation->op)) return tr_is_among(equation->type.dtype, TAKES_BOOL | TAKES_HALF);
  return equation->action >= ACTION_SUM && tr_is_among(equation->type.dtype, TAKES_NARROW);
}

static bool has_work(const tr_equation *equation) {
  if (equation->action < ACTION_COPY) return true;
  if (equation->count == 0) return false;
  return equation->action != ACTION_COPY || equation->address != equation->sources[0] || equation->narrows;
}

void tr_schedule(tr_program *program) {
  uint32_t *link = &program->next_step;
  for (uint32_t index = 0; index < program->length; index++) {
    tr_equation *equation = &program->equations[index];
    equation->action = ACTIONS[equation->op];
    if (equation->action <= ACTION_ACCUMULATE) {
      equation->window = equation->action == ACTION_READ ? index : equation->operands[1];
      equation->is_run = is_one_run(&program->equations[equation->window].type.shape,
                                    &operand(program, equation, 0)->type.shape);
    }
    if (starts_accumulation(program, index)) {
      const uint32_t terms = equation[1].operands[1];
      equation += 2;
      index += 2;
      equation->action = ACTION_ACCUMULATE;
      equation->window = terms;
      equation->is_run = true;
    }
    note_sources(program, equation);
    equation->is_direct = equation->action <= ACTION_ACCUMULATE && note_positions(program, equation);
    if (needs_complex_arithmetic(equation)) equation->action = ACTION_MAP_COMPLEX;
    equation->narrows = needs_narrowing(equation);
    if (!has_work(equation)) continue;
    *link = tr_equation_address(index);
    link = &equation->next_step;
    // A loop is entered at its end, which starts every trip.
    if (equation->op == TR_OP_FORI) {
      tr_equation *end = &program->equations[equation->partner];
      *link = tr_equation_address(equation->partner);
      end->address = equation->address;
      link = &end->body;
    }
  }
  *link = 0;
}
