#include "fft/fft.h"
#include "state_support.h"

enum { LENGTH = 12, BINS = LENGTH / 2 + 1, UPDATES = 40 };

static const tr_type SIGNAL = {.dtype = TR_FLOAT32, .shape = {1, {LENGTH}}};
static const tr_type TOTALS = {.dtype = TR_FLOAT32, .is_ref = true, .shape = {1, {BINS}}};

typedef struct {
  tr_builder builder;
  tr_fault fault;
} tracer;

static uint32_t append(tracer *trace, tr_equation equation) {
  if (trace->fault) return 0;
  trace->fault = tr_builder_append(&trace->builder, &equation);
  return trace->builder.program->length - 1;
}

static uint32_t binary(tracer *trace, tr_op op, uint32_t x, uint32_t y) {
  return append(trace, (tr_equation){.op = op, .operand_count = 2, .operands = {x, y}});
}

static uint32_t integer(tracer *trace, uint64_t value) {
  return append(trace, (tr_equation){.op = TR_OP_LITERAL, .type.dtype = TR_INT32, .extra.literal = {value}});
}

// Adds the magnitudes of a signal's spectrum to a ref, `updates` times on each of `trips` trips.
static tr_fault trace_spectra(tracer *trace, uint32_t trips, uint32_t updates) {
  trace->fault = tr_builder_start(&trace->builder, false);
  const uint32_t totals = append(trace, (tr_equation){.op = TR_OP_INPUT, .type = TOTALS});
  const uint32_t signal = append(trace, (tr_equation){.op = TR_OP_INPUT, .type = SIGNAL});
  const uint32_t lower = integer(trace, 0);
  binary(trace, TR_OP_FORI, lower, integer(trace, trips));
  for (uint32_t i = 0; i < updates; i++) {
    const uint32_t spectrum = append(trace, (tr_equation){.op = TR_OP_FFT,
                                                          .operand_count = 1,
                                                          .operands = {signal},
                                                          .parameter = TR_FFT_TYPE_RFFT,
                                                          .extra.sizes = SIGNAL.shape});
    const uint32_t sizes =
        append(trace, (tr_equation){.op = TR_OP_ABS, .operand_count = 1, .operands = {spectrum}});
    binary(trace, TR_OP_ADD_UPDATE, totals, sizes);
  }
  append(trace, (tr_equation){.op = TR_OP_END});
  return trace->fault ? trace->fault : tr_builder_finish(&trace->builder);
}

static tr_fault discharge(const tr_program *program, tr_builder *pure) {
  tr_fault fault = tr_builder_start(pure, false);
  if (!fault) fault = tr_program_discharge(program, pure);
  return fault ? fault : tr_builder_finish(pure);
}

// An impulse has a flat spectrum.
static tr_fault run_on_impulse(const tr_program *pure, float expected) {
  tr_program *loaded = load_program(pure);
  if (!loaded) return TR_FAULT_NO_MEMORY;
  *(float *)value_in(loaded, find_equation(loaded, TR_OP_INPUT, 1)) = 1;
  const tr_fault fault = tr_program_run(loaded);
  const float *totals = value_in(loaded, find_equation(loaded, TR_OP_OUTPUT, 0));
  for (int bin = 0; bin < BINS && !fault; bin++) CHECK(totals[bin] == expected);
  tr_free(loaded);
  return fault;
}

static tr_status trace_discharge_and_run(void *context) {
  (void)context;
  tracer trace;
  tr_builder pure = {0};
  tr_fault fault = trace_spectra(&trace, 3, UPDATES);
  if (!fault) fault = discharge(trace.builder.program, &pure);
  if (!fault) fault = run_on_impulse(pure.program, 3 * UPDATES);
  tr_free(pure.program);
  tr_free(trace.builder.program);
  tr_fft_clear_cache();
  CHECK(fault == TR_FAULT_NONE || fault == TR_FAULT_NO_MEMORY);
  return fault ? TR_NO_MEMORY : TR_OK;
}

// The room for a discharged program's values, all of whose states of the ref must lie in one buffer.
static uint32_t value_bytes(uint32_t trips, uint32_t updates) {
  tracer trace;
  tr_builder pure;
  CHECK(trace_spectra(&trace, trips, updates) == TR_FAULT_NONE &&
        discharge(trace.builder.program, &pure) == TR_FAULT_NONE);
  const tr_program *program = pure.program;
  for (const tr_equation *at = program->equations; at < program->equations + program->length; at++) {
    if (tr_works_in_place(at->op)) CHECK(at->address == program->equations[0].address);
  }
  const uint32_t bytes = program->run_bytes - program->equations[0].address;
  tr_free(pure.program);
  tr_free(trace.builder.program);
  return bytes;
}

int main(void) {
  CHECK(fail_each_allocation(trace_discharge_and_run, NULL) >= 10);
  CHECK(value_bytes(1000000000, 1000) == value_bytes(1, 2));
  return 0;
}
