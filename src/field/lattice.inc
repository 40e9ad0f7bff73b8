// The spline's mask is 1 8 28 56 70 56 28 8 1, over 128. Its odd terms give the point between `at[step]` and
// `at[2 * step]`, and its even ones the point on the latter.
TR_INLINE reals REAL(refined)(const real *at, size_t step, bool is_on) {
  const reals a = VECTOR(at), b = VECTOR(at + step), c = VECTOR(at + 2 * step), d = VECTOR(at + 3 * step);
  if (is_on) return ((a + VECTOR(at + 4 * step)) + 28 * (b + d) + 70 * c) * (real)(1.0 / 128);
  return ((a + d) + 7 * (b + c)) * (real)(1.0 / 16);
}

// A line whose points are `inner` values each. Each coarse point gives one between and one on; the first
// `skipped` of those, 0 or 1, are not wanted.
static void REAL(refine)(const void *coarse, size_t inner, size_t skipped, size_t length, void *fine) {
  const real *from = coarse;
  real *to = fine;
  if (inner == 1) {
    for (size_t x = 0; x < length; x += 2 * LANES, from += LANES) {
      const reals between = REAL(refined)(from + skipped, 1, false), on = REAL(refined)(from, 1, true);
      const reals a = skipped ? on : between, b = skipped ? between : on;
      VECTOR(to + x) = BY_WIDTH(TR_SHUFFLE(a, b, 0, 4, 1, 5), TR_SHUFFLE(a, b, 0, 2));
      VECTOR(to + x + LANES) = BY_WIDTH(TR_SHUFFLE(a, b, 2, 6, 3, 7), TR_SHUFFLE(a, b, 1, 3));
    }
    return;
  }
  for (size_t point = skipped; point < skipped + length; point++, to += inner) {
    const real *at = from + point / 2 * inner;
    for (size_t x = 0; x < inner; x += LANES) VECTOR(to + x) = REAL(refined)(at + x, inner, point % 2);
  }
}

// The kernel is even on every axis. So the input rows that meet one of its rows are added first, into a
// folded row. Each column of the kernel then weighs the folded rows into one sum, which serves the outputs on
// either side. Columns go in pairs, to halve the loads.
typedef struct {
  const real *row;  // NULL ends a pair's taps
  real inner, outer;
} REAL(tap);

// Lists the weights of each pair, from the outermost. An index of 0 meets the same value twice, so it halves
// one.
static void REAL(list_taps)(const extent *box, const double *kernel, const real *folded, REAL(tap) * taps) {
  const size_t columns = box->radius[2] + 1, lines = box->radius[1] + 1;
  for (ptrdiff_t k = (ptrdiff_t)box->radius[2]; k >= 0; k -= 2) {
    for (size_t row = 0; row < box->kernel_rows; row++) {
      const double *outer = kernel + row * columns + k;
      const double scale = (row >= lines || box->radius[0] == 0 ? 1 : 0.5) * (row % lines ? 1 : 0.5);
      const REAL(tap)
          tap = {folded + row * box->fold_step, k > 0 ? (real)(outer[-1] * scale * (k > 1 ? 1 : 0.5)) : 0,
                 (real)(*outer * scale * (k > 0 ? 1 : 0.5))};
      if (tap.inner != 0 || tap.outer != 0) *taps++ = tap;
    }
    taps++->row = NULL;
  }
}

static void REAL(fold_rows)(const extent *box, const real *centre, real *folded) {
  const size_t width = box->row_step;
  for (size_t i = 0; i <= box->radius[0]; i++) {
    for (size_t j = 0; j <= box->radius[1]; j++, folded += box->fold_step) {
      const real *a = centre - i * box->plane_step - j * width, *b = a + 2 * j * width;
      const real *c = a + 2 * i * box->plane_step, *d = c + 2 * j * width;
      if (box->radius[0] == 0) {
        for (size_t x = 0; x < width; x += 2 * LANES) {
          TR_REPEAT (v, 2) VECTORS(folded + x)[v] = VECTORS(a + x)[v] + VECTORS(b + x)[v];
        }
      } else {
        for (size_t x = 0; x < width; x += LANES) {
          VECTOR(folded + x) = (VECTOR(a + x) + VECTOR(b + x)) + (VECTOR(c + x) + VECTOR(d + x));
        }
      }
    }
  }
}

// Writes one pair's sums from `first` to `end`, and gives the next pair's taps.
static const REAL(tap) *
    REAL(weigh_rows)(const REAL(tap) * taps, size_t first, size_t end, real *inner_sums, real *outer_sums) {
  const REAL(tap) *tap = taps;
  for (size_t x = first; x < end; x += BLOCK * LANES) {
    reals inner[BLOCK] = {0}, outer[BLOCK] = {0};
    for (tap = taps; tap->row; tap++) {
      TR_REPEAT (v, BLOCK) {
        const reals value = VECTORS(tap->row + x)[v];
        inner[v] += tap->inner * value;
        outer[v] += tap->outer * value;
      }
    }
    TR_REPEAT (v, BLOCK) {
      VECTOR(inner_sums + x + v * LANES) = inner[v];
      VECTOR(outer_sums + x + v * LANES) = outer[v];
    }
  }
  return tap + 1;
}

// One row of the result. `sums` has room for two folded rows.
static void REAL(convolve_row)(const extent *box, const REAL(tap) * taps, real *sums, const real *base,
                               real *out) {
  const size_t radius = box->radius[2], length = box->size[2];
  real *inner = sums + radius, *outer = inner + box->fold_step;
  for (size_t x = 0; x < length; x += LANES) VECTOR(out + x) = 0;
  for (ptrdiff_t k = (ptrdiff_t)radius; k >= 0; k -= 2) {
    taps = REAL(weigh_rows)(taps, radius - k, radius + k + length, sums, sums + box->fold_step);
    const ptrdiff_t near = TR_MAX(k - 1, 0);
    const real *a = outer - k, *b = outer + k, *c = inner - near, *d = inner + near;
    for (size_t x = 0; x < length; x += LANES) {
      VECTOR(out + x) += (VECTOR(a + x) + VECTOR(b + x)) + (VECTOR(c + x) + VECTOR(d + x));
    }
  }
  // Last, since it may be far larger than the rest.
  for (size_t x = 0; base && x < length; x += LANES) VECTOR(out + x) += VECTOR(base + x);
}

static tr_status REAL(convolve)(const extent *box, const double *kernel, const real *in, const real *base,
                                real *out) {
  REAL(tap) *taps = tr_alloc_array((box->kernel_rows + 1) * (box->radius[2] / 2 + 1), sizeof *taps);
  const size_t folded_count = (box->kernel_rows + 2) * box->fold_step;
  real *folded = tr_alloc_array(folded_count, sizeof *folded);
  const bool has_room = taps && folded;
  if (has_room) {
    // Lanes past the end of a row are never used, but subnormal leftovers there would be slow.
    memset(folded, 0, folded_count * sizeof *folded);
    REAL(list_taps)(box, kernel, folded, taps);
  }
  for (size_t row = 0; has_room && row < box->size[0] * box->size[1]; row++) {
    const size_t plane = row / box->size[1] + box->radius[0], line = row % box->size[1] + box->radius[1];
    const size_t first = row * box->size[2];
    real *sums = folded + box->kernel_rows * box->fold_step;
    REAL(fold_rows)(box, in + plane * box->plane_step + line * box->row_step, folded);
    REAL(convolve_row)(box, taps, sums, base ? base + first : NULL, out + first);
  }
  tr_free(taps);
  tr_free(folded);
  return has_room ? TR_OK : TR_NO_MEMORY;
}
