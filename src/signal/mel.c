#include "signal/mel.h"

#include "base/memory.h"
#include "base/vector.h"
#include "math/constants.h"
#include "math/elementary.h"
#include "signal/elementwise.h"

// Slaney's Auditory Toolbox (1998): 15 even steps up to 1 kHz, and then 27 steps to each factor of 6.4.
static const double KNEE_HERTZ = 1000, KNEE_MELS = 15, LOG_STEP = 0.06875177742094912;
// The HTK Book: mels are proportional to log(1 + hertz / 700).
static const double HTK_HERTZ = 700;

enum { MOST_VECTORS = 4, CHUNK_BINS = 64 };

typedef struct mel_bank {
  const uint32_t *edges;
  const float *weights;
  size_t bins, mels;
} mel_bank;

#define TR_TEMPLATE "signal/mel.inc"
#include "math/each_real.h"

static double to_mels(double hertz, bool is_htk) {
  if (is_htk) return tr_of_one(tr_log_f64, 1 + hertz / HTK_HERTZ);
  if (hertz < KNEE_HERTZ) return hertz / (KNEE_HERTZ / KNEE_MELS);
  return KNEE_MELS + tr_of_one(tr_log_f64, hertz / KNEE_HERTZ) / LOG_STEP;
}

static double to_hertz(double mels, bool is_htk) {
  if (is_htk) return HTK_HERTZ * (tr_of_one(tr_exp_f64, mels) - 1);
  if (mels < KNEE_MELS) return mels * (KNEE_HERTZ / KNEE_MELS);
  return KNEE_HERTZ * tr_of_one(tr_exp_f64, LOG_STEP * (mels - KNEE_MELS));
}

void tr_mel_frequencies(double low, double high, uint32_t is_htk, uint32_t count, double *hertz) {
  const double first = to_mels(low, is_htk);
  const double step = (to_mels(high, is_htk) - first) / (count - 1);
  for (uint32_t i = 1; i + 1 < count; i++) hertz[i] = to_hertz(first + i * step, is_htk);
  // Exact ends keep a bin that lies on one from passing for part of a band.
  hertz[0] = low;
  hertz[count - 1] = high;
}

void tr_mel_bands(tr_dtype dtype, const uint32_t *edges, const float *weights, uint32_t bins, uint32_t mels,
                  const void *powers, uint32_t frames, void *bands) {
  const mel_bank bank = {edges, weights, bins, mels};
  (dtype == TR_FLOAT32 ? bands_f32 : bands_f64)(&bank, powers, frames, bands);
}

void tr_mel_cepstral_basis(tr_dtype dtype, uint32_t mels, uint32_t coefficients, void *basis) {
  enum { BATCH = 64 };
  const tr_elementwise *loops = tr_elementwise_for(dtype);
  char *out = basis;
  for (uint32_t mel = 0; mel < mels; mel++) {
    for (uint32_t first = 0; first < coefficients; first += BATCH) {
      double cosines[BATCH] = {0};
      double sines[BATCH];
      const uint32_t count = TR_MIN(BATCH, coefficients - first);
      for (uint32_t i = 0; i < count; i++)
        cosines[i] =
            TR_PI / 2 / mels * (double)((uint64_t)(first + i) * (2 * mel + 1) % (4 * (uint64_t)mels));
      tr_sincos_f64(cosines, sines, cosines, count);
      for (uint32_t i = 0; i < count; i++) cosines[i] *= __builtin_sqrt((first + i ? 2.0 : 1.0) / mels);
      loops->from_double(cosines, out, count);
      out += count * loops->bytes;
    }
  }
}

void tr_mel_cepstra(tr_dtype dtype, const void *basis, uint32_t mels, uint32_t coefficients,
                    const void *decibels, uint32_t frames, void *cepstra) {
  (dtype == TR_FLOAT32 ? cepstra_f32 : cepstra_f64)(basis, mels, coefficients, decibels, frames, cepstra);
}
