// The four DCTs, each as a rearrangement of a row, an FFT, and another rearrangement. Rows are long enough
// for every loop to have a whole block, and its last block overlaps the one before.
#pragma once

#include "fft/dct/rows.h"
#include "fft/kernel/cvec.h"
#include "fft/roots.h"
#include "fft/step.h"

// Twiddle j is exp(-2 pi i (slope j + offset) / turn).
static void plan_dct_twiddles(tr_fft_arena *arena, dct_row *row, int64_t slope, int64_t offset,
                              int64_t turn) {
  const size_t count = row->n / 2 + 1;
  real *table = tr_fft_take(arena, 2 * count, sizeof(real));
  for (size_t j = 0; table && j < count; j++) {
    const f64x2 twiddle = tr_fft_root(slope * (int64_t)j + offset, turn);
    table[j] = (real)twiddle.x;
    table[count + j] = (real)twiddle.y;
  }
  row->table = table;
  row->table_length = count;
}

TR_INLINE cvec dct_twiddles(const dct_row *row, size_t j) {
  return (cvec){load_vector(row->table + j), load_vector(row->table + row->table_length + j)};
}

// The block that ends just before `end`, last point first.
TR_INLINE vreal load_backwards(const real *end) {
  return reversed_lanes(load_vector(end - LANES));
}

TR_INLINE void store_backwards(real *end, vreal block) {
  store_vector(end - LANES, reversed_lanes(block));
}

TR_INLINE cvec load_even_and_odd(const real *x) {
  return load_pairs((const pair *)x);
}

// Type 1 is the real FFT of the row followed by its mirror image, 2 (n - 1) points in all.

TR_INLINE void before_dct1_row(const dct_row *row, const real *x, real *signal) {
  const size_t last = row->n - 1;
  for (size_t next = 0; next < last; next += LANES) {
    const size_t j = block_start(next, last);
    store_vector(signal + j, load_vector(x + j));
    store_vector(signal + last + j, load_backwards(x + last + 1 - j));
  }
  signal[0] *= row->end_weight;
  signal[last] *= row->end_weight;
}

TR_INLINE void after_dct1_row(const dct_row *row, const real *bins, real *y) {
  const size_t n = row->n;
  for (size_t next = 0; next < n; next += LANES) {
    const size_t k = block_start(next, n);
    store_vector(y + k, load_pairs((const pair *)bins + k).r);
  }
  y[0] /= row->end_weight;
  y[n - 1] /= row->end_weight;
}

// Type 2, by Makhoul's algorithm: V is the real FFT of the even points followed by the odd ones backwards,
// and y[k] - i y[n - k] = 2 exp(-i pi k / 2n) V[k].

TR_INLINE void before_dct2_row(const dct_row *row, const real *x, real *signal) {
  const size_t n = row->n;
  const size_t half = n / 2;
  for (size_t next = 0; next < half; next += LANES) {
    const size_t j = block_start(next, half);
    const cvec points = load_even_and_odd(x + 2 * j);
    store_vector(signal + j, points.r);
    store_backwards(signal + n - j, points.i);
  }
  if (n % 2) signal[half] = x[n - 1];
}

TR_INLINE void after_dct2_row(const dct_row *row, const real *bins, real *y) {
  const size_t half = row->n / 2;
  for (size_t next = 0; next < half; next += LANES) {
    const size_t k = 1 + block_start(next, half);
    const cvec turned = multiply(load_pairs((const pair *)bins + k), dct_twiddles(row, k));
    store_backwards(y + row->n + 1 - k, 0 - turned.i);
    store_vector(y + k, turned.r);
  }
  y[0] = bins[0] / row->end_weight;
}

// Type 3 is type 2 run backwards.

TR_INLINE void before_dct3_row(const dct_row *row, const real *x, real *bins) {
  const size_t half = row->n / 2;
  for (size_t next = 0; next < half; next += LANES) {
    const size_t k = 1 + block_start(next, half);
    const cvec points = {load_vector(x + k), load_backwards(x + row->n + 1 - k)};
    store_pairs((pair *)bins + k, conjugate(multiply(points, dct_twiddles(row, k))));
  }
  bins[0] = x[0] * row->end_weight;
  bins[1] = 0;
}

TR_INLINE void after_dct3_row(const dct_row *row, const real *signal, real *y) {
  const size_t n = row->n;
  const size_t half = n / 2;
  for (size_t next = 0; next < half; next += LANES) {
    const size_t j = block_start(next, half);
    store_pairs((pair *)y + j, (cvec){load_vector(signal + j), load_backwards(signal + n - j)});
  }
  if (n % 2) y[n - 1] = signal[half];
}

// Type 4 of even length: with w[j] = exp(-i pi (8j + 1) / 8n), Z is the complex FFT of
// w[j] (x[2j] + i x[n - 1 - 2j]), and y[2k] - i y[n - 1 - 2k] = 2 w[k] Z[k].

TR_INLINE void before_even_dct4_row(const dct_row *row, const real *x, real *points) {
  const size_t half = row->n / 2;
  for (size_t next = 0; next < half; next += LANES) {
    const size_t j = block_start(next, half);
    const size_t opposite = half - LANES - j;
    const cvec joined = {load_even_and_odd(x + 2 * j).r,
                         reversed_lanes(load_even_and_odd(x + 2 * opposite).i)};
    store_pairs((pair *)points + j, multiply(joined, dct_twiddles(row, j)));
  }
}

TR_INLINE void after_even_dct4_row(const dct_row *row, const real *bins, real *y) {
  const size_t half = row->n / 2;
  for (size_t next = 0; next < half; next += LANES) {
    const size_t k = block_start(next, half);
    const size_t opposite = half - LANES - k;
    const vreal even = multiply(load_pairs((const pair *)bins + k), dct_twiddles(row, k)).r;
    const vreal odd = multiply(load_pairs((const pair *)bins + opposite), dct_twiddles(row, opposite)).i;
    store_pairs((pair *)y + k, (cvec){even, 0 - reversed_lanes(odd)});
  }
}

// Type 4 of odd length, by the prime-factor mapping of 8n points onto 8 by n. Extend the row to a period of
// 4n: mirrored and negated, then negated, then mirrored. G is the real FFT of every fourth point of that from
// n / 2 on, and y[k] = 2 Re(exp(-i pi b / 4) G[b mod n]), where b = 2k + 1.

TR_INLINE void before_odd_dct4_row(const dct_row *row, const real *x, real *signal) {
  const size_t n = row->n;
  size_t j = n / 2;
  for (; j < n; j += 4) *signal++ = x[j];
  for (; j < 2 * n; j += 4) *signal++ = -x[2 * n - 1 - j];
  for (; j < 3 * n; j += 4) *signal++ = -x[j - 2 * n];
  for (; j < 4 * n; j += 4) *signal++ = x[4 * n - 1 - j];
  for (; j < 4 * n + n / 2; j += 4) *signal++ = x[j - 4 * n];
}

TR_INLINE void after_odd_dct4_row(const dct_row *row, const real *spectrum, real *y) {
  // 2 cos(pi b / 4) and 2 sin(pi b / 4), but for a factor of sqrt(2), which the FFT applies.
  static const pair SIGNS[4] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
  const pair *bins = (const pair *)spectrum;
  const size_t n = row->n;
  // Results k and n - 1 - k take a bin and its conjugate.
  for (size_t k = 0, opposite = n - 1; k <= opposite; k++, opposite--) {
    const size_t b = 2 * k + 1;
    const pair bin = 2 * b < n ? bins[b] : (pair){bins[n - b].r, -bins[n - b].i};
    y[k] = SIGNS[k % 4].r * bin.r + SIGNS[k % 4].i * bin.i;
    y[opposite] = SIGNS[opposite % 4].r * bin.r - SIGNS[opposite % 4].i * bin.i;
  }
}

DEFINE_DCT_KERNEL(before_dct1, before_dct1_row)
DEFINE_DCT_KERNEL(after_dct1, after_dct1_row)
DEFINE_DCT_KERNEL(before_dct2, before_dct2_row)
DEFINE_DCT_KERNEL(after_dct2, after_dct2_row)
DEFINE_DCT_KERNEL(before_dct3, before_dct3_row)
DEFINE_DCT_KERNEL(after_dct3, after_dct3_row)
DEFINE_DCT_KERNEL(before_even_dct4, before_even_dct4_row)
DEFINE_DCT_KERNEL(after_even_dct4, after_even_dct4_row)
DEFINE_DCT_KERNEL(before_odd_dct4, before_odd_dct4_row)
DEFINE_DCT_KERNEL(after_odd_dct4, after_odd_dct4_row)
