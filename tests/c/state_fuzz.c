// Feeds the builder equations decoded from arbitrary bytes. Whatever it accepts must discharge and run
// without a sanitizer report, and give the same results in both forms.
#include <math.h>

#include "state/kernels.h"
#include "state_support.h"

enum { MOST_EQUATIONS = 64, MOST_DEPTH = 3, MOST_TRIPS = 3, MOST_BYTES = 1 << 18, OP_CODES = TR_OP_CONJ + 2 };

typedef struct {
  const uint8_t *at, *end;
} reader;

static uint32_t next_below(reader *input, uint32_t bound) {
  return input->at < input->end ? *input->at++ % bound : 0;
}

// Mostly small, so that equations are accepted, but now and then anything.
static uint32_t next_number(reader *input, uint32_t usual_bound) {
  uint32_t number = next_below(input, 256);
  if (number < 250) return number % usual_bound;
  if (number < 253) return next_below(input, 256);
  for (int byte = 0; byte < 4; byte++) number = number << 8 | next_below(input, 256);
  return number;
}

static void read_shape(reader *input, tr_shape *shape) {
  shape->rank = next_number(input, 4);
  for (uint32_t axis = 0; axis < shape->rank && axis < TR_MAX_RANK; axis++)
    shape->dims[axis] = next_number(input, 6);
}

// A loop's bounds are the fuzzer's own, so that every program ends soon.
static void open_loop(reader *input, tr_builder *builder) {
  const uint32_t first = builder->program->length;
  for (uint32_t bound = 0; bound < 2; bound++) {
    tr_equation literal = {.op = TR_OP_LITERAL, .type.dtype = TR_INT32};
    literal.extra.literal[0] = bound ? next_below(input, MOST_TRIPS + 1) : 0;
    CHECK(tr_builder_append(builder, &literal) == TR_FAULT_NONE);
  }
  tr_equation fori = {.op = TR_OP_FORI, .operand_count = 2, .operands = {first, first + 1}};
  CHECK(tr_builder_append(builder, &fori) == TR_FAULT_NONE);
}

static void read_equation(reader *input, tr_builder *builder) {
  tr_equation equation = {.op = next_below(input, OP_CODES)};
  if (equation.op == TR_OP_FORI) {
    if (builder->depth < MOST_DEPTH) open_loop(input, builder);
    return;
  }
  const uint32_t operand_count = next_number(input, 5);
  const uint32_t length = builder->program->length;
  for (uint32_t i = 0; i < TR_MAX_OPERANDS; i++) {
    equation.operands[i] = length - 1 - (i < 4 ? next_number(input, length) : 0);
  }
  equation.type.dtype = next_number(input, TR_DTYPE_KEY + 1);
  equation.type.prng = next_number(input, 6);
  equation.type.is_ref = next_below(input, 2);
  read_shape(input, &equation.type.shape);
  equation.parameter = next_number(input, 4);
  read_shape(input, &equation.extra.sizes);
  if (equation.op == TR_OP_LITERAL) equation.extra.literal[0] = next_below(input, 3);
  // Trying each operand count in turn gets far more equations past the checker.
  for (uint32_t turn = 0; turn < 5; turn++) {
    tr_equation attempt = equation;
    attempt.operand_count = turn == 0 ? operand_count : 4 - turn;
    if (tr_builder_append(builder, &attempt) == TR_FAULT_NONE) return;
  }
}

// Arguments that fit one another, for the equations to start from.
static void declare_inputs(reader *input, tr_builder *builder) {
  const uint32_t dtype = next_below(input, TR_DTYPE_KEY);
  const uint32_t columns = 1 + next_below(input, 9);
  const tr_type types[] = {
      {.dtype = TR_DTYPE_KEY},
      {.dtype = TR_BOOL, .shape = {1, {columns}}},
      {.dtype = dtype, .is_ref = true, .shape = {2, {3, columns}}},
      {.dtype = dtype, .shape = {2, {3, columns}}},
      {.dtype = dtype, .shape = {1, {columns}}},
      {.dtype = dtype},
      {.dtype = TR_INT8 + next_below(input, TR_UINT64)},
  };
  for (size_t i = 0; i < COUNT_OF(types); i++) {
    CHECK(tr_builder_append(builder, &(tr_equation){.op = TR_OP_INPUT, .type = types[i]}) == TR_FAULT_NONE);
  }
}

// Small values that every dtype holds, so that many positions are in range.
static void fill(tr_program *program, const tr_equation *given) {
  const tr_lane lane = given->type.dtype == TR_DTYPE_KEY ? LANE_U32 : tr_lane_of(given->type.dtype);
  void *values = value_in(program, given);
  for (uint32_t i = 0; i < tr_value_bytes(given) / tr_lane_bytes(lane); i++) {
    const uint32_t value = (i + given->type.dtype) % 3;
    if (lane == LANE_F32) ((float *)values)[i] = (float)value;
    if (lane == LANE_F64) ((double *)values)[i] = value;
    if (lane == LANE_I32 || lane == LANE_U32) ((uint32_t *)values)[i] = value;
    if (lane == LANE_I64 || lane == LANE_U64) ((uint64_t *)values)[i] = value;
  }
}

static tr_program *run(const tr_program *program, tr_fault *fault) {
  tr_program *loaded = load_program(program);
  for (const tr_equation *at = loaded->equations; at < loaded->equations + loaded->length; at++) {
    if (at->op == TR_OP_INPUT || at->op == TR_OP_CONSTANT) fill(loaded, at);
  }
  *fault = tr_program_run(loaded);
  return loaded;
}

static void check_same(tr_program *traced, const tr_equation *want, tr_program *pure,
                       const tr_equation *got) {
  CHECK(got && got->type.dtype == want->type.dtype && got->count == want->count);
  const tr_lane lane = want->type.dtype == TR_DTYPE_KEY ? LANE_U32 : tr_lane_of(want->type.dtype);
  for (uint32_t at = 0; at < tr_value_bytes(want); at += tr_lane_bytes(lane)) {
    const void *a = (char *)value_in(traced, want) + at;
    const void *b = (char *)value_in(pure, got) + at;
    if (lane == LANE_F32 && isnan(*(const float *)a) && isnan(*(const float *)b)) continue;
    if (lane == LANE_F64 && isnan(*(const double *)a) && isnan(*(const double *)b)) continue;
    CHECK(memcmp(a, b, tr_lane_bytes(lane)) == 0);
  }
}

static void compare_forms(const tr_program *program) {
  tr_builder builder;
  CHECK(tr_builder_start(&builder, program->clamps) == TR_FAULT_NONE);
  CHECK(tr_program_discharge(program, &builder) == TR_FAULT_NONE &&
        tr_builder_finish(&builder) == TR_FAULT_NONE);
  tr_fault traced_fault;
  tr_fault pure_fault;
  tr_program *traced = run(program, &traced_fault);
  tr_program *pure = run(builder.program, &pure_fault);
  CHECK(traced_fault == pure_fault);
  uint32_t outputs = 0;
  for (int refs = 0; refs < 2 && !traced_fault; refs++) {
    for (const tr_equation *at = traced->equations; at < traced->equations + traced->length; at++) {
      if (refs ? at->type.is_ref : at->op == TR_OP_OUTPUT)
        check_same(traced, at, pure, find_equation(pure, TR_OP_OUTPUT, outputs++));
    }
  }
  tr_free(pure);
  tr_free(traced);
  tr_free(builder.program);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  reader input = {data, data + size};
  tr_builder builder;
  CHECK(tr_builder_start(&builder, next_below(&input, 2)) == TR_FAULT_NONE);
  declare_inputs(&input, &builder);
  while (input.at < input.end && builder.program->length < MOST_EQUATIONS) read_equation(&input, &builder);
  while (builder.depth > 0)
    CHECK(tr_builder_append(&builder, &(tr_equation){.op = TR_OP_END}) == TR_FAULT_NONE);
  // The last few values are outputs, where they can be.
  for (uint32_t back = 1, length = builder.program->length; back <= 3; back++) {
    tr_builder_append(&builder,
                      &(tr_equation){.op = TR_OP_OUTPUT, .operand_count = 1, .operands = {length - back}});
  }
  if (tr_builder_finish(&builder) == TR_FAULT_NONE && builder.program->working_bytes < MOST_BYTES) {
    compare_forms(builder.program);
  }
  tr_free(builder.program);
  return 0;
}
