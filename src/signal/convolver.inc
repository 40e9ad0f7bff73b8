static void REAL(add)(const void *a, const void *b, size_t count, void *sums) {
  const real *x = a;
  const real *y = b;
  real *z = sums;
  size_t i = 0;
  for (; i + LANES <= count; i += LANES) REALS(store)(z + i, REALS(load)(x + i) + REALS(load)(y + i));
  for (; i < count; i++) z[i] = x[i] + y[i];
}

static void REAL(scale)(void *values, size_t count, double factor) {
  for (real *x = values; count > 0; count -= LANES, x += LANES) VECTOR(x) *= (real)factor;
}

// sums += a * b, over an even `count` of complex numbers.
static void REAL(add_products)(const void *a, const void *b, size_t count, void *sums) {
  const real *x = a;
  const real *y = b;
  real *z = sums;
  for (size_t i = 0; i < 2 * count; i += LANES) {
    const reals product = REALS(complex_product)(REALS(load)(x + i), REALS(load)(y + i));
    REALS(store)(z + i, REALS(load)(z + i) + product);
  }
}

// Takes in up to HEAD samples, and replaces them with their sums. Those that are not finite go in as zeros,
// since the FFT would spread them.
static void REAL(answer)(tr_convolver *self, void *samples, size_t count) {
  real *x = samples;
  real *input = (real *)self->input + self->period + self->position;
  const size_t head_taps = TR_MIN(self->taps, HEAD);
  const size_t reach = head_taps - 1;
  const bool is_spoiled = self->spoiled > 0 || !(self->loops->rough_peak(x, count) < INFINITY);
  memcpy(input, x, count * sizeof(real));
  for (size_t i = 0; is_spoiled && i < count; i++) {
    if (!isfinite(x[i])) {
      input[i] = 0;
      self->spoiled = self->taps;
    }
    x[i] = self->spoiled > 0 ? NAN : 0;
    self->spoiled -= self->spoiled > 0;
  }

  memcpy(self->work, input - reach, (reach + count) * sizeof(real));
  self->loops->correlate(self->work, reach, self->head, self->delays, head_taps, count);
  if (is_spoiled) REAL(add)(self->work, x, count, self->work);
  REAL(add)(self->work, (real *)self->pending + self->position, count, x);
}
