#include "tf/parameters.h"

#include <float.h>

#include "base/memory.h"
#include "base/shape.h"
#include "math/elementary.h"
#include "math/lanes.h"

enum { CHUNK = 256 };

static void read_broadcast(const tr_tf_parameter *parameter, const tr_shape *shape, uint32_t first,
                           uint32_t count, double *out) {
  // A run covers the trailing axes along which the parameter moves throughout, or stays still throughout.
  const uint32_t rank = parameter->shape.rank;
  const uint32_t *own_dims = parameter->shape.dims;
  const uint32_t *dims = shape->dims + shape->rank - rank;
  const uint32_t step = rank > 0 && own_dims[rank - 1] > 1;
  uint32_t outer_rank = rank;
  uint32_t run = 1;
  while (outer_rank > 0 && own_dims[outer_rank - 1] == (step ? dims[outer_rank - 1] : 1))
    run *= dims[--outer_rank];
  if (outer_rank == 0 && !step) run = UINT32_MAX;

  uint32_t within = first % run;
  for (uint32_t done = 0, run_number = first / run; done < count; run_number++, within = 0) {
    const double *values = parameter->values;
    for (uint32_t axis = outer_rank, rest = run_number, stride = step ? run : 1; axis-- > 0;) {
      if (own_dims[axis] > 1) values += (size_t)(rest % dims[axis]) * stride;
      rest /= dims[axis];
      stride *= own_dims[axis];
    }
    const uint32_t length = TR_MIN(run - within, count - done);
    for (uint32_t i = 0; i < length; i += 2)
      store_f64x2(out + done + i, step ? load_f64x2(values + within + i) : *values);
    done += length;
  }
}

void tr_tf_read_parameters(const tr_tf_request *request, const tr_shape *shape, uint32_t first,
                           uint32_t count, double *firsts, double *seconds) {
  read_broadcast(&request->first, shape, first, count, firsts);
  read_broadcast(&request->second, shape, first, count, seconds);
}

void tr_tf_narrow(tr_dtype dtype, float *values, uint32_t count) {
  if (dtype == TR_FLOAT16) tr_round_to_float16(values, values, count);
  if (dtype == TR_BFLOAT16) tr_round_to_bfloat16(values, values, count);
}

void tr_tf_round(tr_dtype dtype, double *values, uint32_t count) {
  for (size_t i = 0; i < count && dtype != TR_FLOAT64; i += 4) {
    f32x4 singles = narrow(load_f64x2(values + i), load_f64x2(values + i + 2));
    if (dtype != TR_FLOAT32) tr_tf_narrow(dtype, (float *)&singles, 4);
    store_widened(values + i, singles);
  }
  const f64x2 smallest = dtype == TR_FLOAT64 ? DBL_MIN : FLT_MIN;
  for (size_t i = 0; i < count; i += 2) {
    const f64x2 value = load_f64x2(values + i);
    store_f64x2(values + i, select_f64x2(TR_ABS(value) < smallest, 0, value));
  }
}

double tr_tf_highest(tr_dtype dtype) {
  switch (dtype) {
    case TR_INT32:
      return INT32_MAX;
    case TR_INT64:
      return 0x1p63 - 1024;
    case TR_FLOAT16:
      return 65504;
    case TR_FLOAT64:
      return DBL_MAX;
    default:
      return FLT_MAX;
  }
}

typedef struct interval {
  double low, high;
} interval;

static bool holds(interval range, double value) {
  return value >= range.low && value <= range.high;
}

tr_tf_fault tr_tf_admit_parameters(tr_tf_request *request) {
  const tr_tf_distribution distribution = request->distribution;
  const double highest = tr_tf_highest(request->dtype);
  interval first_domain = {-highest, highest};
  interval second_domain = {0, highest};
  if (distribution == TR_TF_DISTRIBUTION_GAMMA) first_domain.low = second_domain.low = DBL_MIN;
  if (distribution == TR_TF_DISTRIBUTION_POISSON || distribution == TR_TF_DISTRIBUTION_BINOMIAL) {
    first_domain.low = 0;
    second_domain.high = 1;
  }
  if (distribution == TR_TF_DISTRIBUTION_CATEGORICAL) first_domain = (interval){-__builtin_inf(), DBL_MAX};

  tr_tf_round(request->precision, request->first.values, tr_shape_size(&request->first.shape));
  tr_tf_round(request->precision, request->second.values, tr_shape_size(&request->second.shape));
  const uint32_t size = tr_shape_size(&request->joint_shape);
  for (uint32_t done = 0; done < size; done += CHUNK) {
    double firsts[CHUNK + 1];
    double seconds[CHUNK + 1];
    const uint32_t count = TR_MIN(size - done, CHUNK);
    tr_tf_read_parameters(request, &request->joint_shape, done, count, firsts, seconds);
    for (uint32_t i = 0; i < count; i++) {
      const bool first_is_bad = !holds(first_domain, firsts[i]);
      // For a uniform it is the width of the range that must be finite and not negative.
      const double origin = distribution == TR_TF_DISTRIBUTION_UNIFORM ? firsts[i] : 0;
      if (!first_is_bad && holds(second_domain, seconds[i] - origin)) continue;
      request->refused = first_is_bad ? firsts[i] : seconds[i];
      return first_is_bad ? TR_TF_BAD_FIRST : TR_TF_BAD_SECOND;
    }
  }
  return TR_TF_NO_FAULT;
}
