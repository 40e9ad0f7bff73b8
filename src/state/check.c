// The type rules: what each op takes, and what it gives.
#include "base/memory.h"
#include "base/shape.h"
#include "state/calls.h"
#include "state/dtypes.h"

typedef enum {
  RULE_GIVEN,
  RULE_NOTHING,
  RULE_SAME,
  RULE_ROW,
  RULE_WINDOW,
  RULE_LOOP,
  RULE_RESHAPE,
  RULE_BROADCAST,
  RULE_SUM,
  RULE_CONVERT,
  RULE_FFT,
  RULE_DRAW,
  RULE_BLOCK_KEYS,
  RULE_SELECT,
  RULE_MAP,
  RULE_COMPARE,
  RULE_PART,
} rule;

static const struct {
  uint8_t rule, arity;
  uint16_t takes;
} SIGNATURES[] = {
#define SIGNATURE(constant, rule, arity, takes, action) {RULE_##rule, arity, TAKES_##takes},
    TR_OPS(SIGNATURE)
#undef SIGNATURE
};

static bool same_dtype(const tr_type *a, const tr_type *b) {
  return a->dtype == b->dtype && (a->dtype != TR_DTYPE_KEY || (a->prng == b->prng && a->x64 == b->x64));
}

static bool is_position(const tr_type *type) {
  return tr_is_among(type->dtype, TAKES_INTEGER) && type->shape.rank == 0;
}

// With `inner` lined up against the last axes of `outer`, whether it can be broadcast to it, or else cut from
// it.
static bool fits(const tr_shape *inner, const tr_shape *outer, bool by_broadcast) {
  if (inner->rank > outer->rank) return false;
  const uint32_t missing = outer->rank - inner->rank;
  for (uint32_t axis = 0; axis < outer->rank; axis++) {
    const uint32_t length = axis < missing ? 1 : inner->dims[axis - missing];
    if (by_broadcast ? length != 1 && length != outer->dims[axis] : length > outer->dims[axis]) return false;
  }
  return true;
}

static void drop_axes(const tr_shape *shape, uint32_t dropped, tr_shape *result) {
  result->rank = 0;
  for (uint32_t axis = 0; axis < shape->rank; axis++) {
    if (!(dropped >> axis & 1)) result->dims[result->rank++] = shape->dims[axis];
  }
}

// Ref ops and slices. `result` comes in as the whole array's type, and `stated` is a slice's shape.
static tr_fault check_window(const tr_equation *equation, const tr_type *update, const tr_shape *stated,
                             tr_type *result) {
  const tr_shape whole = result->shape;
  const uint32_t positions = equation->operand_count - (update ? 2 : 1);
  if (positions > whole.rank) return TR_FAULT_POSITION_COUNT;
  if (update && !same_dtype(update, result)) return TR_FAULT_MIXED_DTYPES;
  if (tr_is_ref_op(equation->op)) {
    drop_axes(&whole, (1U << positions) - 1, &result->shape);
    if (update && !tr_shape_equal(&update->shape, &result->shape)) return TR_FAULT_SHAPE;
  } else if (!update) {
    result->shape = *stated;
  }
  return fits(update ? &update->shape : &result->shape, &whole, false) ? TR_FAULT_NONE : TR_FAULT_SHAPE;
}

// Operands have the result's shape or are scalars; from `first` on they share its dtype.
static tr_fault check_elementwise(const tr_type **operands, uint32_t first, uint32_t count, tr_type *result) {
  *result = *operands[first];
  for (uint32_t i = 0; i < count; i++) {
    const tr_shape *shape = &operands[i]->shape;
    if (i > first && !same_dtype(result, operands[i])) return TR_FAULT_MIXED_DTYPES;
    if (result->shape.rank == 0) result->shape = *shape;
    if (shape->rank > 0 && !tr_shape_equal(shape, &result->shape)) return TR_FAULT_SHAPE;
  }
  return TR_FAULT_NONE;
}

// Each key gives an array of the stated sizes. Those are stacked, or else laid side by side as tiles.
static tr_fault check_draw(tr_equation *equation, const tr_type **operands, uint32_t dtype) {
  tr_type *result = &equation->type;
  tr_shape *sizes = &equation->extra.sizes;
  if (equation->op == TR_OP_FOLD_IN) {
    if (operands[1]->dtype != TR_INT32 && operands[1]->dtype != TR_UINT32) return TR_FAULT_DTYPE;
    *sizes = operands[1]->shape;
  } else if (equation->op != TR_OP_SPLIT) {
    if (!tr_is_among(dtype, tr_sampler_dtypes(equation->op))) return TR_FAULT_DTYPE;
    result->dtype = dtype;
    for (uint32_t i = 1; i < equation->operand_count; i++) {
      if (operands[i]->dtype != dtype) return TR_FAULT_MIXED_DTYPES;
      if (!fits(&operands[i]->shape, sizes, true) ||
          !tr_shape_equal(&operands[i]->shape, &operands[1]->shape)) {
        return TR_FAULT_SHAPE;
      }
    }
  }
  if (equation->parameter && sizes->rank != result->shape.rank) return TR_FAULT_SHAPE;
  for (uint32_t axis = 0; axis < sizes->rank; axis++) {
    if (equation->parameter) {
      if (__builtin_mul_overflow(result->shape.dims[axis], sizes->dims[axis], &result->shape.dims[axis])) {
        return TR_FAULT_TOO_LARGE;
      }
    } else {
      if (result->shape.rank == TR_MAX_RANK) return TR_FAULT_TOO_LARGE;
      result->shape.dims[result->shape.rank++] = sizes->dims[axis];
    }
  }
  return TR_FAULT_NONE;
}

static tr_fault infer(tr_equation *equation, const tr_type **operands, const tr_type *stated) {
  const uint32_t arity = SIGNATURES[equation->op].arity;
  const tr_type *first = operands[0];
  tr_type *result = &equation->type;
  if (!tr_is_among(first->dtype, SIGNATURES[equation->op].takes)) return TR_FAULT_DTYPE;
  *result = *first;
  result->is_ref = equation->op == TR_OP_INPUT && stated->is_ref;

  tr_fault fault = TR_FAULT_NONE;
  bool shapes_agree = true;
  const rule rule = SIGNATURES[equation->op].rule;
  switch (rule) {
    case RULE_GIVEN:
      shapes_agree = equation->op != TR_OP_LITERAL || stated->shape.rank == 0;
      break;
    case RULE_NOTHING:
    case RULE_SAME:
      break;
    case RULE_ROW:
    case RULE_WINDOW:
      return check_window(equation, arity == 2 ? operands[1] : NULL, &stated->shape, result);
    case RULE_LOOP:
      if (!is_position(first) || !is_position(operands[1])) return TR_FAULT_POSITION_TYPE;
      return same_dtype(first, operands[1]) ? TR_FAULT_NONE : TR_FAULT_MIXED_DTYPES;
    case RULE_RESHAPE:
    case RULE_BROADCAST:
      shapes_agree = rule == RULE_RESHAPE ? tr_shape_size(&stated->shape) == tr_shape_size(&first->shape)
                                          : fits(&first->shape, &stated->shape, true);
      result->shape = stated->shape;
      break;
    case RULE_SUM:
      shapes_agree = equation->parameter >> first->shape.rank == 0;
      drop_axes(&first->shape, equation->parameter, &result->shape);
      break;
    case RULE_CONVERT:
      result->dtype = equation->op == TR_OP_WORD ? TR_UINT32 : stated->dtype;
      if (!tr_is_among(stated->dtype,
                       tr_is_among(first->dtype, TAKES_COMPLEX) ? TAKES_COMPLEX : TAKES_DATA)) {
        return TR_FAULT_DTYPE;
      }
      break;
    case RULE_FFT:
      return tr_check_fft(equation);
    case RULE_DRAW:
      return check_draw(equation, operands, stated->dtype);
    case RULE_BLOCK_KEYS:
      result->shape = stated->shape;
      shapes_agree = first->shape.rank == 0 && equation->extra.sizes.rank == stated->shape.rank;
      if (equation->operand_count != 1 + stated->shape.rank) return TR_FAULT_POSITION_COUNT;
      break;
    case RULE_SELECT:
    case RULE_MAP:
    case RULE_COMPARE:
    case RULE_PART:
      fault = check_elementwise(operands, rule == RULE_SELECT, arity, result);
      if (rule == RULE_COMPARE) result->dtype = TR_BOOL;
      if (rule == RULE_PART) result->dtype = tr_part_dtype(result->dtype);
      break;
  }
  return shapes_agree ? fault : TR_FAULT_SHAPE;
}

static tr_fault collect_operands(const tr_program *program, const tr_equation *equation,
                                 const tr_type **types) {
  const uint32_t arity = SIGNATURES[equation->op].arity;
  const rule rule = SIGNATURES[equation->op].rule;
  const bool has_positions = rule == RULE_ROW || rule == RULE_WINDOW || rule == RULE_BLOCK_KEYS;
  const bool has_bounds = equation->op == TR_OP_UNIFORM && equation->operand_count == 3;
  if (equation->operand_count < arity || (equation->operand_count > arity && !has_positions && !has_bounds)) {
    return TR_FAULT_MALFORMED;
  }
  for (uint32_t i = 0; i < equation->operand_count; i++) {
    const tr_equation *operand = &program->equations[equation->operands[i]];
    const bool wants_ref = i == 0 && rule == RULE_ROW;
    if (!tr_has_value(operand->op)) return TR_FAULT_MALFORMED;
    if (operand->type.is_ref != wants_ref) return wants_ref ? TR_FAULT_MALFORMED : TR_FAULT_REF_AS_VALUE;
    if (has_positions && i >= arity && !is_position(&operand->type)) return TR_FAULT_POSITION_TYPE;
    types[i] = &operand->type;
  }
  return TR_FAULT_NONE;
}

tr_fault tr_check_equation(const tr_program *program, tr_equation *equation) {
  const tr_type *type = &equation->type;
  if (equation->op >= sizeof SIGNATURES / sizeof *SIGNATURES || type->dtype > TR_DTYPE_KEY ||
      tr_key_words(type->prng) == 0 || type->shape.rank > TR_MAX_RANK ||
      (equation->op != TR_OP_LITERAL && equation->extra.sizes.rank > TR_MAX_RANK)) {
    return TR_FAULT_MALFORMED;
  }
  // An op with no operand, such as an input, finds its own stated type there.
  const tr_type stated = *type;
  const tr_type *operands[TR_MAX_OPERANDS];
  for (uint32_t i = 0; i < TR_MAX_OPERANDS; i++) operands[i] = &stated;
  tr_fault fault = collect_operands(program, equation, operands);
  if (!fault) fault = infer(equation, operands, &stated);
  if (fault) return fault;

  const uint64_t count = tr_shape_size(&type->shape);
  equation->count = (uint32_t)count;
  equation->item_bytes = type->dtype == TR_DTYPE_KEY ? 4 * tr_key_words(type->prng)
                                                     : (uint32_t)TR_MAX(4, tr_dtype_bytes(type->dtype));
  return tr_saturating_product(count, equation->item_bytes) > TR_MAX_WORKING_BYTES ? TR_FAULT_TOO_LARGE
                                                                                   : fault;
}
