#include "fft/spec.h"

#include "base/memory.h"
#include "base/shape.h"
#include "fft/fft.h"

enum { FEW_POINTS = 16 };

static const struct {
  tr_fft_form from, to;
  bool inverse;
  tr_fft_action action;
} TYPES[] = {
    [TR_FFT_TYPE_FFT] = {TR_FFT_COMPLEX, TR_FFT_COMPLEX, false, TR_FFT_TRANSFORM},
    [TR_FFT_TYPE_IFFT] = {TR_FFT_COMPLEX, TR_FFT_COMPLEX, true, TR_FFT_TRANSFORM},
    [TR_FFT_TYPE_RFFT] = {TR_FFT_REAL, TR_FFT_HALF, false, TR_FFT_TRANSFORM},
    [TR_FFT_TYPE_IRFFT] = {TR_FFT_HALF, TR_FFT_REAL, true, TR_FFT_TRANSFORM},
    [TR_FFT_TYPE_HFFT] = {TR_FFT_HALF, TR_FFT_REAL, false, TR_FFT_TRANSFORM},
    [TR_FFT_TYPE_IHFFT] = {TR_FFT_REAL, TR_FFT_HALF, true, TR_FFT_TRANSFORM},
    // A DCT takes real or complex numbers, and gives the same.
    [TR_FFT_TYPE_DCT1] = {TR_FFT_COMPLEX, TR_FFT_COMPLEX, false, TR_FFT_DCT1},
    [TR_FFT_TYPE_DCT2] = {TR_FFT_COMPLEX, TR_FFT_COMPLEX, false, TR_FFT_DCT2},
    [TR_FFT_TYPE_DCT3] = {TR_FFT_COMPLEX, TR_FFT_COMPLEX, false, TR_FFT_DCT3},
    [TR_FFT_TYPE_DCT4] = {TR_FFT_COMPLEX, TR_FFT_COMPLEX, false, TR_FFT_DCT4},
    [TR_FFT_TYPE_IDCT1] = {TR_FFT_COMPLEX, TR_FFT_COMPLEX, true, TR_FFT_DCT1},
    [TR_FFT_TYPE_IDCT2] = {TR_FFT_COMPLEX, TR_FFT_COMPLEX, true, TR_FFT_DCT3},
    [TR_FFT_TYPE_IDCT3] = {TR_FFT_COMPLEX, TR_FFT_COMPLEX, true, TR_FFT_DCT2},
    [TR_FFT_TYPE_IDCT4] = {TR_FFT_COMPLEX, TR_FFT_COMPLEX, true, TR_FFT_DCT4},
};

static bool is_well_formed(const tr_fft_spec *spec) {
  if ((uint32_t)spec->type > TR_FFT_TYPE_IDCT4 || (uint32_t)spec->norm > TR_FFT_NORM_FORWARD) return false;
  if (spec->dtype < TR_FLOAT32 || spec->dtype > TR_COMPLEX128 || spec->shape.rank > TR_MAX_RANK) return false;
  if (spec->transposed > 1 || spec->axis_count == 0 || spec->axis_count > TR_MAX_RANK) return false;
  if (spec->transposed && tr_fft_is_dct(spec)) return false;
  const size_t shortest = TYPES[spec->type].action == TR_FFT_DCT1 ? 2 : 1;
  for (size_t i = 0; i < spec->axis_count; i++) {
    if (spec->axes[i] >= spec->shape.rank || spec->lengths[i] < shortest) return false;
  }
  return true;
}

static tr_fft_form form_of(tr_dtype dtype) {
  return dtype >= TR_COMPLEX64 ? TR_FFT_COMPLEX : TR_FFT_REAL;
}

static tr_dtype dtype_of(tr_fft_form form, size_t real_bytes) {
  if (form == TR_FFT_REAL) return real_bytes == sizeof(float) ? TR_FLOAT32 : TR_FLOAT64;
  return real_bytes == sizeof(float) ? TR_COMPLEX64 : TR_COMPLEX128;
}

static void note_size(tr_fft_chain *chain) {
  const uint64_t bytes = tr_saturating_product(tr_shape_size(&chain->shape), tr_dtype_bytes(chain->dtype));
  chain->most_bytes = TR_MAX(chain->most_bytes, bytes);
}

static size_t size_of_axes(const tr_shape *shape, size_t first, size_t end) {
  size_t size = 1;
  for (size_t axis = first; axis < end; axis++) size *= shape->dims[axis];
  return size;
}

// Appends a step that leaves `axis` holding n points in the form `to`.
static tr_fft_step *add_step(tr_fft_chain *chain, tr_fft_action action, size_t axis, size_t n,
                             tr_fft_form to) {
  tr_shape *shape = &chain->shape;
  const size_t outer = size_of_axes(shape, 0, axis);
  const size_t inner = size_of_axes(shape, axis + 1, shape->rank);
  tr_fft_step *step = &chain->steps[chain->step_count++];
  *step = (tr_fft_step){.action = action,
                        .n = n,
                        .outer = outer,
                        .source = {form_of(chain->dtype), shape->dims[axis], inner},
                        .target = {to, tr_fft_stored_length(to, n), inner}};
  shape->dims[axis] = (uint32_t)step->target.length;
  chain->dtype = dtype_of(to, chain->real_bytes);
  note_size(chain);
  return step;
}

static double scale_of(const tr_fft_spec *spec, double period) {
  if (spec->norm == TR_FFT_NORM_ORTHO) return 1 / __builtin_sqrt(period);
  return TYPES[spec->type].inverse == (spec->norm == TR_FFT_NORM_BACKWARD) ? 1 / period : 1;
}

// NumPy's order, which shows when an axis is listed twice: the half spectrum is made first, or undone last.
static size_t listed_index(const tr_fft_spec *spec, tr_fft_form from, size_t turn) {
  return from == TR_FFT_HALF ? turn : spec->axis_count - 1 - turn;
}

// A transform crops its own axis, but the later ones are cropped ahead of it, so that no array on the way is
// much larger than the input and the result.
static void add_crops(tr_fft_chain *chain, const tr_fft_spec *spec, tr_fft_form from) {
  for (size_t turn = 0; turn < spec->axis_count; turn++) {
    const size_t i = listed_index(spec, from, turn);
    const uint32_t axis = spec->axes[i];
    const size_t kept =
        tr_fft_stored_length(i + 1 == spec->axis_count ? from : TR_FFT_COMPLEX, spec->lengths[i]);
    if (!(chain->axes >> axis & 1) && kept < chain->shape.dims[axis]) {
      chain->used.dims[axis] = (uint32_t)kept;
      if (turn > 0) add_step(chain, TR_FFT_CROP, axis, kept, form_of(chain->dtype));
    }
    chain->axes |= 1U << axis;
  }
}

static void add_weights(tr_fft_chain *chain, size_t axis, size_t n, double weight) {
  tr_fft_step *step = add_step(chain, TR_FFT_WEIGH, axis, chain->shape.dims[axis], TR_FFT_COMPLEX);
  step->n = n;
  step->scale = weight;
}

// `to` is what the step leaves, and `from_half` says that its complex source is a half spectrum.
static void add_fft(tr_fft_chain *chain, const tr_fft_spec *spec, size_t i, bool from_half, tr_fft_form to) {
  const size_t n = spec->lengths[i];
  if (spec->transposed && from_half) add_weights(chain, spec->axes[i], n, 2);
  tr_fft_step *step = add_step(chain, TR_FFT_TRANSFORM, spec->axes[i], n, to);
  if (from_half) step->source.form = TR_FFT_HALF;
  step->inverse = TYPES[spec->type].inverse;
  step->scale = scale_of(spec, (double)n);
  if (spec->transposed && from_half) step->scale /= 2;
  if (spec->transposed && to == TR_FFT_HALF) {
    step->scale *= 2;
    add_weights(chain, spec->axes[i], n, 0.5);
  }
}

static void add_dct(tr_fft_chain *chain, const tr_fft_spec *spec, size_t i) {
  const tr_fft_action action = TYPES[spec->type].action;
  const size_t n = spec->lengths[i];
  tr_fft_step *step = add_step(chain, action, spec->axes[i], n, form_of(chain->dtype));
  // It scales as the FFT of the line and its mirror image does. Type 1 does not repeat the end points.
  step->scale = scale_of(spec, 2 * (double)(action == TR_FFT_DCT1 ? n - 1 : n));
  step->is_orthogonal = spec->norm == TR_FFT_NORM_ORTHO;
}

tr_status tr_fft_make_chain(const tr_fft_spec *spec, tr_fft_chain *chain) {
  if (!is_well_formed(spec)) return TR_INVALID_ARGUMENT;
  // A transpose keeps the sign and the scale, swaps the forms, and counts each bin as often as the other did.
  const tr_fft_form from = spec->transposed ? TYPES[spec->type].to : TYPES[spec->type].from;
  const tr_fft_form to = spec->transposed ? TYPES[spec->type].from : TYPES[spec->type].to;
  const bool is_real = form_of(spec->dtype) == TR_FFT_REAL;
  if (from != TR_FFT_COMPLEX && is_real != (from == TR_FFT_REAL)) return TR_INVALID_ARGUMENT;

  chain->shape = spec->shape;
  chain->used = spec->shape;
  chain->axes = 0;
  chain->dtype = spec->dtype;
  chain->real_bytes = tr_dtype_bytes(spec->dtype) / (is_real ? 1 : 2);
  chain->most_bytes = 0;
  chain->step_count = 0;
  note_size(chain);
  add_crops(chain, spec, from);
  for (size_t turn = 0; turn < spec->axis_count; turn++) {
    const size_t i = listed_index(spec, from, turn);
    if (tr_fft_is_dct(spec)) {
      add_dct(chain, spec, i);
    } else if (i + 1 == spec->axis_count) {
      add_fft(chain, spec, i, from == TR_FFT_HALF, to);
    } else {
      add_fft(chain, spec, i, false, TR_FFT_COMPLEX);
    }
  }
  return TR_OK;
}

tr_fft_batch tr_fft_batch_of(const tr_fft_spec *spec, const tr_fft_chain *chain) {
  const tr_shape *shape = &spec->shape;
  const tr_fft_form form = form_of(spec->dtype);
  const size_t first = (size_t)__builtin_ctz(chain->axes);
  const size_t end = 32 - (size_t)__builtin_clz(chain->axes);
  size_t count = 1;
  for (size_t axis = 0; axis < shape->rank; axis++) count *= chain->axes >> axis & 1 ? 1 : shape->dims[axis];
  const size_t size = (size_t)tr_shape_size(shape);
  return (tr_fft_batch){
      .count = count,
      .axes = chain->axes,
      .input = {*shape, chain->used, tr_fft_parts(form)},
      .output = {chain->shape, chain->shape, tr_fft_parts(form_of(chain->dtype))},
      .input_reals = size * tr_fft_parts(form),
      .blocks = {form, size_of_axes(shape, first, end), size_of_axes(shape, end, shape->rank)},
      .is_long = size / count > FEW_POINTS};
}

tr_status tr_fft_result(const tr_fft_spec *spec, tr_shape *shape, tr_dtype *dtype) {
  tr_fft_chain chain;
  TR_TRY(tr_fft_make_chain(spec, &chain));
  *shape = chain.shape;
  *dtype = chain.dtype;
  return TR_OK;
}

tr_fft_spec tr_fft_trailing(tr_fft_type type, tr_dtype dtype, const tr_shape *shape,
                            const tr_shape *lengths) {
  tr_fft_spec spec = {.type = type, .dtype = dtype, .shape = *shape, .axis_count = lengths->rank};
  for (uint32_t i = 0; i < TR_MIN(lengths->rank, TR_MAX_RANK); i++) {
    spec.axes[i] = shape->rank - lengths->rank + i;
    spec.lengths[i] = lengths->dims[i];
  }
  return spec;
}

tr_status tr_fft_lax_spec(tr_fft_type type, tr_dtype dtype, const tr_shape *shape, const tr_shape *lengths,
                          tr_fft_spec *spec) {
  *spec = tr_fft_trailing(type, dtype, shape, lengths);
  if (type > TR_FFT_TYPE_IRFFT || !is_well_formed(spec)) return TR_INVALID_ARGUMENT;
  for (size_t i = 0; i < spec->axis_count; i++) {
    const tr_fft_form form = i + 1 == spec->axis_count ? TYPES[type].from : TR_FFT_COMPLEX;
    if (shape->dims[spec->axes[i]] != tr_fft_stored_length(form, spec->lengths[i]))
      return TR_INVALID_ARGUMENT;
  }
  return TR_OK;
}
