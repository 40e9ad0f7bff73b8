// |z|^2 of the LANES complex numbers in two vectors.
TR_INLINE reals REAL(squares)(reals low, reals high) {
  low *= low;
  high *= high;
  return BY_WIDTH(TR_SHUFFLE(low, high, 0, 2, 4, 6) + TR_SHUFFLE(low, high, 1, 3, 5, 7),
                  TR_SHUFFLE(low, high, 0, 2) + TR_SHUFFLE(low, high, 1, 3));
}

static void REAL(powers)(const void *spectra, size_t count, double exponent, void *powers) {
  const real *z = spectra;
  real *out = powers;
  if (exponent == 2) {
    for (size_t i = 0; i < count; i += LANES, z += 2 * LANES)
      REALS(store)(out + i, REAL(squares)(REALS(load)(z), REALS(load)(z + LANES)));
    return;
  }
  REAL(tr_magnitudes)(z, count, out);
  if (exponent < 1) {
    // tr_pow would take a subnormal number for 0.
    for (size_t i = 0; i < count; i += LANES) VECTOR(out + i) = REALS(sqrt)(VECTOR(out + i));
    exponent *= 2;
  }
  if (exponent == 1) return;
  enum { CHUNK = 256 };
  real exponents[CHUNK];
  for (size_t i = 0; i < CHUNK; i++) exponents[i] = (real)exponent;
  for (size_t i = 0; i < count; i += CHUNK)
    REAL(tr_pow)(out + i, exponents, out + i, TR_MIN(count - i, CHUNK));
}

// Scaling comes before squaring, which could otherwise leave the range. The first row lacks `missing` frames.
static void REAL(sum_powers)(void *spectra, size_t missing, size_t count, size_t per_row, size_t fft_length,
                             double scale, double *sums) {
  const size_t bins = fft_length / 2 + 1;
  const real *z = spectra;
  for (real *row = spectra; count > 0; row += bins, missing = per_row) {
    const size_t frames = TR_MIN(missing, count);
    for (size_t bin = 0; bin < bins; bin++) {
      f64x2 squares = 0;
      for (size_t frame = 0; frame < frames; frame++) {
        const real *number = z + 2 * (frame * bins + bin);
        const f64x2 parts = (f64x2){number[0], number[1]} * scale;
        squares += parts * parts;
      }
      const double sum = sums[bin] + (squares.x + squares.y);
      sums[bin] = frames < missing ? sum : 0;
      // All bins but those at 0 and Nyquist stand for a negative frequency too.
      row[bin] = (real)(bin == 0 || 2 * bin == fft_length ? sum : 2 * sum);
    }
    z += 2 * frames * bins;
    count -= frames;
  }
}

// x + x * 0 is NaN unless x is finite, and a NaN is never the greater.
static double REAL(peak)(const void *values, size_t count, double least) {
  enum { PEAKS = 4 };
  const real *x = values;
  reals peaks[PEAKS];
  TR_REPEAT (k, PEAKS) peaks[k] = (real)least;
  size_t i = 0;
  for (; i + PEAKS * LANES <= count; i += PEAKS * LANES) {
    TR_REPEAT (k, PEAKS) {
      const reals value = REALS(load)(x + i + k * LANES);
      peaks[k] = REALS(at_least)(peaks[k], value + value * 0);
    }
  }
  reals all = peaks[0];
  TR_REPEAT (k, PEAKS) all = REALS(at_least)(all, peaks[k]);
  real peak = all.x;
  TR_REPEAT (lane, LANES) peak = TR_MAX(all[lane], peak);
  for (; i < count; i++) {
    if (x[i] > peak && x[i] < INFINITY) peak = x[i];
  }
  return peak;
}

// 10 log10(x), within 3 ULP, for x from the least normal number on. tr_log takes four times as long, to round
// as XLA does. With x = m 2^e and m near 1, log(m) is 2 atanh(s) for s = (m - 1) / (m + 1), whose series is
// short.
TR_INLINE reals REAL(in_decibels)(reals x) {
  enum { FRACTION_BITS = BY_WIDTH(23, 52), TERMS = BY_WIDTH(5, 11) };
  const words sqrt_half = (words)(reals)(real)0.7071067811865476;
  const words whole_numbers = (words)(reals)(real)((word)1 << FRACTION_BITS);
  const words shifted = (words)x + ((words)(reals)1 - sqrt_half);
  const reals e =
      (reals)(shifted >> FRACTION_BITS | whole_numbers) - ((reals)whole_numbers + BY_WIDTH(127, 1023));
  const reals m = (reals)((shifted & (((word)1 << FRACTION_BITS) - 1)) + sqrt_half);
  const reals s = (m - 1) / (m + 1);
  const reals square = s * s;
  reals series = (real)(2 * DECIBELS_PER_LOG / (2 * TERMS - 1));
  TR_REPEAT (i, TERMS - 1)
    series = series * square + (real)(2 * DECIBELS_PER_LOG / (double)(2 * (TERMS - i) - 3));
  return REALS(select)(x < INFINITY, e * (real)DECIBELS_PER_DOUBLING + s * series, x);
}

typedef struct {
  reals least, zero, lowest;
} REAL(decibel_scale);

TR_INLINE reals REAL(on_scale)(reals x, REAL(decibel_scale) scale) {
  return REALS(at_least)(REAL(in_decibels)(REALS(at_least)(x, scale.least)) - scale.zero, scale.lowest);
}

static void REAL(decibels)(void *values, size_t count, double least, double reference, double peak,
                           double range) {
  // These two take the values' own route, so that the reference comes to 0 exactly.
  const reals marks = REAL(in_decibels)((reals){(real)reference, (real)peak});
  const REAL(decibel_scale) scale = {(real)least, marks.x, (marks.y - marks.x) - (real)range};
  real *x = values;
  for (; count >= LANES; count -= LANES, x += LANES) REALS(store)(x, REAL(on_scale)(REALS(load)(x), scale));
  for (; count > 0; count--, x++) *x = REAL(on_scale)(*x, scale).x;
}
