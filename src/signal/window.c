#include "signal/window.h"

#include "base/memory.h"
#include "math/constants.h"
#include "math/elementary.h"

enum { TERMS = 5, BATCH = 64 };

// Weight i is the sum over k of term k times cos(2 pi k i / period). From Harris (1978), Nuttall (1981) and,
// for the flat top, D'Antona and Ferrero (2006).
static const double COSINE_TERMS[][TERMS] = {
    [TR_SIGNAL_WINDOW_BOXCAR] = {1},
    [TR_SIGNAL_WINDOW_HANN] = {0.5, -0.5},
    [TR_SIGNAL_WINDOW_HAMMING] = {0.54, -0.46},
    [TR_SIGNAL_WINDOW_BLACKMAN] = {0.42, -0.5, 0.08},
    [TR_SIGNAL_WINDOW_BLACKMANHARRIS] = {0.35875, -0.48829, 0.14128, -0.01168},
    [TR_SIGNAL_WINDOW_NUTTALL] = {0.3635819, -0.4891775, 0.1365995, -0.0106411},
    [TR_SIGNAL_WINDOW_FLATTOP] = {0.21557895, -0.41663158, 0.277263158, -0.083578947, 0.006947368},
};

// Clenshaw's recurrence, which needs only the first cosine.
static double cosine_sum(const double *terms, double cosine) {
  double next = 0;
  double after_next = 0;
  for (int k = TERMS - 1; k > 0; k--) {
    const double current = terms[k] + 2 * cosine * next - after_next;
    after_next = next;
    next = current;
  }
  return terms[0] + cosine * next - after_next;
}

void tr_signal_window_fill(tr_signal_window window, uint32_t length, uint32_t is_symmetric, double *weights) {
  const uint32_t period = is_symmetric && length > 1 ? length - 1 : length;
  // The second half mirrors the first.
  const uint32_t half = period / 2 + 1;
  for (uint32_t first = 0; first < half; first += BATCH) {
    double cosines[BATCH] = {0};
    double sines[BATCH];
    const uint32_t count = TR_MIN(BATCH, half - first);
    for (uint32_t i = 0; i < count; i++) cosines[i] = 2 * TR_PI / period * (first + i);
    tr_sincos_f64(cosines, sines, cosines, count);
    for (uint32_t i = first; i < first + count; i++) {
      weights[i] = window == TR_SIGNAL_WINDOW_BARTLETT ? 2.0 * i / period
                                                       : cosine_sum(COSINE_TERMS[window], cosines[i - first]);
      if (period - i < length) weights[period - i] = weights[i];
    }
  }
  if (length == 1) weights[0] = 1;
}
