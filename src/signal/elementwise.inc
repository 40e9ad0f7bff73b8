static void REAL(from_double)(const double *from, void *out, size_t count) {
  SCALAR for (size_t i = 0; i < count; i++)((real *)out)[i] = (real)from[i];
}

// z = x * y or, with `adds`, z += x * y.
TR_INLINE void REAL(products)(const real *x, const real *y, bool adds, real *z, size_t count) {
  for (; count >= 4 * LANES; count -= 4 * LANES, x += 4 * LANES, y += 4 * LANES, z += 4 * LANES) {
    TR_REPEAT (k, 4) {
      const reals product = VECTOR(x + k * LANES) * VECTOR(y + k * LANES);
      VECTOR(z + k * LANES) = adds ? VECTOR(z + k * LANES) + product : product;
    }
  }
  TR_ROLLED for (; count >= LANES; count -= LANES, x += LANES, y += LANES, z += LANES) VECTOR(z) =
      adds ? VECTOR(z) + VECTOR(x) * VECTOR(y) : VECTOR(x) * VECTOR(y);
  SCALAR for (size_t i = 0; i < count; i++) z[i] = adds ? z[i] + x[i] * y[i] : x[i] * y[i];
}

static void REAL(multiply)(const void *a, const void *b, void *out, size_t count) {
  REAL(products)(a, b, false, out, count);
}

static void REAL(multiply_add)(const void *a, const void *b, void *sum, size_t count) {
  REAL(products)(a, b, true, sum, count);
}

static void REAL(divide_above)(void *values, const void *divisors, double least, size_t count) {
  real *x = values;
  const real *y = divisors;
  size_t i = 0;
  for (; i + LANES <= count; i += LANES) {
    const reals divisor = REALS(load)(y + i);
    REALS(store)(x + i, REALS(select)(divisor > (real)least, REALS(load)(x + i) / divisor, 0));
  }
  SCALAR for (; i < count; i++) x[i] = y[i] > (real)least ? x[i] / y[i] : 0;
}

static void REAL(multiply_complex)(void *values, const void *factors, size_t count) {
  real *x = values;
  const real *y = factors;
  size_t i = 0;
  for (; i + LANES <= 2 * count; i += LANES)
    REALS(store)(x + i, REALS(complex_product)(REALS(load)(x + i), REALS(load)(y + i)));
  if (i == 2 * count) return;
  const real real_part = x[i] * y[i] - x[i + 1] * y[i + 1];
  x[i + 1] = x[i + 1] * y[i] + x[i] * y[i + 1];
  x[i] = real_part;
}

static void REAL(scale_complex)(void *values, const double *gains, size_t count) {
  real *x = values;
  size_t i = 0;
  for (; i + LANES <= 2 * count; i += LANES) {
    const reals paired = BY_WIDTH(narrow(load_f64x2(gains + i / 2), 0).xxyy, gains[i / 2]);
    REALS(store)(x + i, REALS(load)(x + i) * paired);
  }
  SCALAR for (; i < 2 * count; i++) x[i] *= (real)gains[i / 2];
}

// Several sums at once hide the latency of each other's additions. V8 keeps seven in registers, but not
// eight.
static void REAL(correlate)(void *x, size_t reach, const void *weights, const uint32_t *delays, size_t taps,
                            size_t count) {
  enum { SUMS = TR_CORRELATE_BYTES / sizeof(reals) };
  for (real *at = x; at < (real *)x + count; at += (size_t)SUMS * LANES) {
    reals sums[SUMS] = {0};
    for (size_t tap = 0; tap < taps; tap++) {
      const real *from = at + (reach - delays[tap]);
      const reals weight = ((const real *)weights)[tap];
      TR_REPEAT (k, SUMS) sums[k] += weight * REALS(load)(from + k * LANES);
    }
    TR_REPEAT (k, SUMS) REALS(store)(at + k * LANES, sums[k]);
  }
}

static const tr_elementwise REAL(loops) = {
    .bytes = sizeof(real),
    .real_dtype = BY_WIDTH(TR_FLOAT32, TR_FLOAT64),
    .complex_dtype = BY_WIDTH(TR_COMPLEX64, TR_COMPLEX128),
    .from_double = REAL(from_double),
    .rough_peak = REAL(tr_rough_peak),
    .multiply = REAL(multiply),
    .multiply_add = REAL(multiply_add),
    .divide_above = REAL(divide_above),
    .multiply_complex = REAL(multiply_complex),
    .scale_complex = REAL(scale_complex),
    .correlate = REAL(correlate),
};
