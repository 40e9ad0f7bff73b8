// Copies `count` bins of LANES rows into vectors that hold one bin of every row, and lie MOST_VECTORS apart.
TR_INLINE void REAL(load_columns)(const real *const *rows, size_t count, reals *columns) {
  for (size_t bin = 0; bin < count; bin += LANES, columns += LANES * MOST_VECTORS) {
    reals square[LANES];
    TR_REPEAT (lane, LANES) square[lane] = REALS(load)(rows[lane] + bin);
    REALS(transpose)(square);
    TR_REPEAT (k, LANES) columns[k * MOST_VECTORS] = square[k];
  }
}

// Bands are too short to fill vectors, so each lane takes a frame; and several vectors share the cost of
// stepping from band to band. Spare lanes repeat the last frame.
TR_INLINE void REAL(sum_bands)(const mel_bank *bank, size_t vectors, const real *powers, size_t frames,
                               real *bands) {
  reals columns[CHUNK_BINS * MOST_VECTORS];
  reals rising[MOST_VECTORS] = {0};
  reals falling[MOST_VECTORS] = {0};
  const size_t last_frame = frames - 1;
  size_t band = 0;
  for (size_t bin = bank->edges[0]; band <= bank->mels;) {
    const size_t count = TR_MIN(CHUNK_BINS, bank->edges[bank->mels + 1] - bin);
    TR_ROLLED for (size_t v = 0; v < vectors; v++) {
      const real *rows[LANES];
      TR_REPEAT (lane, LANES) rows[lane] = powers + TR_MIN(v * LANES + lane, last_frame) * bank->bins + bin;
      REAL(load_columns)(rows, count, columns + v);
    }
    const reals *column = columns;
    for (const size_t chunk_end = bin + count; band <= bank->mels; band++) {
      const size_t edge = bank->edges[band + 1];
      for (const size_t end = TR_MIN(edge, chunk_end); bin < end; bin++, column += MOST_VECTORS) {
        TR_REPEAT (v, vectors) {
          rising[v] += column[v] * (real)bank->weights[2 * bin];
          falling[v] += column[v] * (real)bank->weights[2 * bin + 1];
        }
      }
      if (bin < edge) break;
      TR_REPEAT (frame, vectors * LANES) {
        if (band > 0)
          bands[TR_MIN(frame, last_frame) * bank->mels + band - 1] = falling[frame / LANES][frame % LANES];
      }
      TR_REPEAT (v, vectors) {
        falling[v] = rising[v];
        rising[v] = 0;
      }
    }
  }
}

static void REAL(bands)(const mel_bank *given, const void *powers, size_t frames, void *bands) {
  const mel_bank bank = *given;
  for (size_t first = 0; first < frames;) {
    const real *in = (const real *)powers + first * bank.bins;
    real *out = (real *)bands + first * bank.mels;
    if (frames - first >= MOST_VECTORS * LANES) {
      REAL(sum_bands)(&bank, MOST_VECTORS, in, MOST_VECTORS * LANES, out);
      first += MOST_VECTORS * LANES;
    } else {
      REAL(sum_bands)(&bank, 1, in, frames - first, out);
      first += LANES;
    }
  }
}

// Several frames at once hide the latency of each other's additions. A frame's last vector runs over into the
// next frame, so it is written before the others. Summing differences from the first band keeps the sums
// small, and so their rounding; only coefficient 0 depends on that level.
static void REAL(cepstra)(const void *basis, size_t mels, size_t coefficients, const void *decibels,
                          size_t frames, void *cepstra) {
  enum { SUMS = 4 };
  const reals level_gain = {(real)__builtin_sqrt((double)mels)};
  for (size_t first = 0; first < frames; first += SUMS) {
    size_t frame[SUMS];
    const real *bands[SUMS];
    reals levels[SUMS];
    TR_REPEAT (k, SUMS) {
      frame[k] = TR_MIN(first + k, frames - 1);
      bands[k] = (const real *)decibels + frame[k] * mels;
      levels[k] = bands[k][0];
    }
    for (size_t vector = (coefficients + LANES - 1) / LANES; vector-- > 0;) {
      reals sums[SUMS] = {0};
      for (size_t mel = 0; mel < mels; mel++) {
        const reals cosines = REALS(load)((const real *)basis + mel * coefficients + vector * LANES);
        TR_REPEAT (k, SUMS) sums[k] += cosines * (bands[k][mel] - levels[k]);
      }
      if (vector == 0)
        TR_REPEAT (k, SUMS) sums[k] += level_gain * levels[k];
      TR_REPEAT (k, SUMS) REALS(store)((real *)cepstra + frame[k] * coefficients + vector * LANES, sums[k]);
    }
  }
}
