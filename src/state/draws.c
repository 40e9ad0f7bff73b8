// Draws from any sampler, by way of its descriptor.
#include "state/draws.h"

#include <string.h>

#include "base/box.h"
#include "base/memory.h"
#include "state/lookahead.h"
#include "state/narrow.h"

// About the nanoseconds that a step, a job's admission and each draw take, for the default limit on a
// whileLoop.
enum { CALL_WORK = 16, ADMISSION_WORK = 200, DRAW_WORK = 4 };

// The keys are at `a`. The job is admitted at `c`, which is followed by room for any copies of parameters.
typedef struct {
  tr_step step;
  bool is_kept;          // whether the parameters never change, so that the job is admitted once
  uint32_t is_admitted;  // then, where the machine keeps that bool
  uint32_t parameter_count;
  struct {
    uint32_t address, copy, bytes;  // `copy` is `address` unless the sampler alters them
  } parameters[TR_JOB_PARAMETERS];
  tr_job job;  // with no pointers into the memory, and no axes past its rank
} job_step;

static size_t job_bytes(const tr_job *job) {
  return offsetof(tr_job, axes) + job->rank * sizeof(tr_axis);
}

static tr_fault admit(const job_step *draws, tr_machine *machine, tr_job *job) {
  tr_copy(job, &draws->job, job_bytes(&draws->job));
  job->source = machine->memory + draws->step.a;
  for (uint32_t p = 0; p < draws->parameter_count; p++) {
    const char *given = machine->memory + draws->parameters[p].address;
    job->parameters[p].data = machine->memory + draws->parameters[p].copy;
    if (job->parameters[p].data != given) tr_copy(job->parameters[p].data, given, draws->parameters[p].bytes);
  }
  if (tr_job_admit(job) == TR_RULE_NONE) return TR_FAULT_NONE;
  machine->failure->job = job;
  return TR_FAULT_JOB;
}

static tr_fault ready_job(const job_step *draws, tr_machine *machine, tr_job **job) {
  *job = (tr_job *)(machine->memory + draws->step.c);
  if (!draws->is_kept || !machine->kept[draws->is_admitted]) TR_PASS_ON(admit(draws, machine, *job));
  if (draws->is_kept) machine->kept[draws->is_admitted] = true;
  return TR_FAULT_NONE;
}

static tr_fault draw_all(const tr_job *job, char *out) {
  TR_PASS_ON(tr_fault_of(tr_job_draw(job, 0, job->draws, out)));
  tr_widen(job->dtype, out, job->draws * job->width);
  return TR_FAULT_NONE;
}

static tr_fault run_job(const tr_step *step, tr_machine *machine) {
  tr_job *job;
  TR_PASS_ON(ready_job((const job_step *)step, machine, &job));
  return draw_all(job, machine->memory + step->out);
}

// The rows' keys are a larger batch.
static tr_fault run_job_rows(const tr_step *step, tr_machine *machine, void *in, char *out, uint32_t rows) {
  tr_job *job, batch;
  TR_PASS_ON(ready_job((const job_step *)step, machine, &job));
  tr_copy(&batch, job, job_bytes(job));
  batch.source = in;
  batch.key_count *= rows;
  batch.draws *= rows;
  return draw_all(&batch, out);
}

static void describe_job(const tr_program *program, const tr_equation *equation, const tr_draw *draw,
                         const tr_shape *sizes, tr_job *job) {
  const tr_variable *keys = tr_operand(program, equation, 0);
  const tr_type *result = &tr_result(program, equation)->type;
  *job = (tr_job){.sampler = draw->sampler,
                  .dtype = result->dtype == TR_DTYPE_KEY ? TR_UINT32 : result->dtype,
                  .width = (uint32_t)tr_shape_size(&draw->draw_shape),
                  .bias = draw->bias,
                  .key_count = draw->is_tiled ? 1 : keys->count,
                  .prng = keys->type.prng,
                  .x64 = keys->type.x64,
                  .tiling = draw->is_tiled ? TR_TILES_LISTED : TR_UNTILED,
                  .rank = sizes->rank};
  memcpy(job->settings, draw->settings, sizeof job->settings);
  for (uint32_t axis = 0; axis < sizes->rank; axis++) {
    const uint32_t tiles = draw->is_tiled ? keys->type.shape.dims[axis] : 1;
    job->axes[axis] =
        (tr_axis){.length = sizes->dims[axis], .size = tiles * sizes->dims[axis], .tiles = tiles};
  }
  for (uint32_t p = 0; p + 1 < equation->operands.count; p++) {
    const tr_variable *parameter = tr_operand(program, equation, p + 1);
    if (p == 0) job->parameter_dtype = parameter->type.dtype;
    job->parameters[p] = (tr_job_parameter){.count = parameter->count, .shape = draw->parameter_shapes[p]};
  }
}

// Room that is kept from trip to trip, or else just for this step.
static uint32_t workspace(tr_lowering *lowering, uint64_t bytes, bool is_kept) {
  if (is_kept || bytes > TR_MAX_WORKING_BYTES) return tr_reserve(&lowering->buffers, bytes);
  tr_buffer *buffer = tr_any_buffer(&lowering->buffers, (uint32_t)bytes);
  tr_free_buffer(&lowering->buffers, buffer);
  return buffer->address;
}

tr_step tr_start_draws(tr_lowering *lowering, const tr_equation *equation, tr_step_call *call) {
  const uint32_t count = tr_result(lowering->program, equation)->count;
  lowering->work += CALL_WORK + (uint64_t)DRAW_WORK * count;
  return (tr_step){.call = call,
                   .out = tr_new_result(lowering, equation),
                   .a = tr_operand_address(lowering, equation, 0),
                   .count = count};
}

void tr_emit_draws(tr_lowering *lowering, const tr_equation *equation, const tr_draw *draw,
                   const tr_shape *sizes) {
  job_step draws = {tr_start_draws(lowering, equation, run_job),
                    .is_kept = lowering->loop_depth > 0 && tr_has_steady_operands(lowering, equation, 1),
                    .parameter_count = equation->operands.count - 1};
  if (draws.step.count == 0) return;
  describe_job(lowering->program, equation, draw, sizes, &draws.job);

  const bool is_copied = tr_alters_parameters(draw->sampler, draw->bias);
  uint64_t bytes = job_bytes(&draws.job), parameter_values = 0;
  for (uint32_t p = 0; p < draws.parameter_count; p++) {
    const tr_variable *parameter = tr_operand(lowering->program, equation, p + 1);
    draws.parameters[p].address = tr_operand_address(lowering, equation, p + 1);
    draws.parameters[p].bytes = tr_value_bytes(parameter);
    draws.parameters[p].copy = (uint32_t)bytes;
    if (is_copied) bytes += (tr_value_bytes(parameter) + 7) / 8 * 8 + TR_SPARE_BYTES;
    parameter_values += parameter->count;
  }
  draws.step.c = workspace(lowering, bytes, draws.is_kept);
  for (uint32_t p = 0; p < draws.parameter_count; p++)
    draws.parameters[p].copy =
        is_copied ? draws.step.c + draws.parameters[p].copy : draws.parameters[p].address;
  if (draws.is_kept) draws.is_admitted = tr_keep(lowering, sizeof(bool));
  if (!draws.is_kept) lowering->work += ADMISSION_WORK;
  // What a sampler has made of its parameters is quick to use again.
  if (!draws.is_kept || !draw->sampler->alters_parameters) lowering->work += DRAW_WORK * parameter_values;
  const size_t step_bytes = offsetof(job_step, job) + job_bytes(&draws.job);
  if (draws.is_kept && !draw->is_tiled) {
    tr_emit_following(lowering, equation, &draws.step, step_bytes, run_job_rows);
  } else {
    tr_emit(lowering, &draws.step, step_bytes);
  }
}

void tr_lower_draw(tr_lowering *lowering, const tr_equation *equation) {
  tr_emit_draws(lowering, equation, tr_draw_of(lowering->program, equation), &equation->attributes.sizes);
}
