#include "api/tf.h"

#include "base/memory.h"
#include "tf/parameters.h"
#include "tf/samplers.h"
#include "tf/stream.h"

void tr_tf_seed(tr_tf_stream *stream) {
  tr_tf_stream_from_seed(stream);
}

tr_tf_fault tr_tf_prepare(tr_tf_request *request) {
  const tr_tf_fault fault = tr_tf_admit_parameters(request);
  if (fault != TR_TF_NO_FAULT || request->distribution != TR_TF_DISTRIBUTION_CATEGORICAL) return fault;
  return tr_tf_prepare_categorical(request);
}

// A window that held only one value of a pair would make the pair twice. The longest span of one is four
// rows, where Threefry's pairs lie under a normal's.
uint32_t tr_tf_window(const tr_tf_request *request) {
  const uint32_t distance = tr_tf_pairing_of(&request->shape).distance;
  const bool is_paired = request->stream.algorithm == TR_TF_THREEFRY ||
                         (request->stream.jit && request->distribution == TR_TF_DISTRIBUTION_NORMAL);
  if (!is_paired || distance > TR_TF_WIDEST_WINDOW / 4) return TR_TF_WINDOW;
  return TR_MAX(TR_TF_WINDOW / 4 / distance, 1) * 4 * distance;
}

void tr_tf_fill(const tr_tf_request *request, uint32_t first, uint32_t count, void *out) {
  switch (request->distribution) {
    case TR_TF_DISTRIBUTION_INTEGERS:
      tr_tf_fill_integers(request, first, count, out);
      break;
    case TR_TF_DISTRIBUTION_UNIFORM:
    case TR_TF_DISTRIBUTION_NORMAL:
    case TR_TF_DISTRIBUTION_TRUNCATED_NORMAL:
      tr_tf_fill_floats(request, first, count, out);
      break;
    case TR_TF_DISTRIBUTION_GAMMA:
    case TR_TF_DISTRIBUTION_POISSON:
    case TR_TF_DISTRIBUTION_BINOMIAL:
      tr_tf_fill_rejection(request, first, count, out);
      break;
    case TR_TF_DISTRIBUTION_CATEGORICAL:
      tr_tf_fill_categorical(request, first, count, out);
      break;
  }
}

void tr_tf_shuffle(const tr_tf_stream *stream, void *rows, uint32_t count, size_t row_bytes) {
  tr_tf_shuffle_rows(stream, rows, count, row_bytes);
}
