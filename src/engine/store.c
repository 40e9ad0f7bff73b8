#include "engine/store.h"

#include <string.h>

#include "base/memory.h"
#include "base/row.h"
#include "base/shape.h"
#include "math/constants.h"
#include "math/lanes.h"

void tr_narrow_words(const uint32_t *words, size_t count, size_t bytes, void *out) {
  typedef uint16_t u16x4 __attribute__((ext_vector_type(4)));
  typedef uint8_t u8x4 __attribute__((ext_vector_type(4)));
  for (size_t i = 0; i < count; i += 4) {
    const u32x4 wide = load_u32x4(words + i);
    char *to = (char *)out + i * bytes;
    if (bytes == 4) {
      store_u32x4(to, wide);
    } else if (bytes == 2) {
      const u16x4 narrow = TR_CONVERT(wide, u16x4);
      __builtin_memcpy(to, &narrow, sizeof narrow);
    } else {
      const u8x4 narrow = TR_CONVERT(wide, u8x4);
      __builtin_memcpy(to, &narrow, sizeof narrow);
    }
  }
}

static void store_64_bit_integers(const double *x, size_t count, bool is_signed, uint64_t *out) {
  const double least = is_signed ? -0x1p63 : 0, limit = is_signed ? 0x1p63 : 0x1p64;
  for (size_t i = 0; i < count; i++) {
    const double value = x[i] == x[i] ? TR_MAX(x[i], least) : 0;
    if (value >= limit) {
      out[i] = UINT64_MAX >> is_signed;
    } else {
      out[i] = value < 0x1p63 ? (uint64_t)(int64_t)value : (uint64_t)value;
    }
  }
}

static void store_chunk(const double *x, size_t count, tr_dtype dtype, void *out) {
  const size_t bytes = tr_dtype_bytes(dtype);
  const bool is_signed = TR_DTYPE_BIT(dtype) & TR_SIGNED_DTYPES;
  if (dtype == TR_FLOAT64) {
    memmove(out, x, count * bytes);
    return;
  }
  if (bytes == 8) {
    store_64_bit_integers(x, count, is_signed, out);
    return;
  }
  tr_row words;
  if (dtype >= TR_FLOAT16) {
    for (size_t i = 0; i < count; i += 2) store_f32x4(words + i, narrow_half(load_f64x2(x + i)));
  } else {
    const double limit = (double)((uint64_t)1 << (8 * bytes - is_signed));
    for (size_t i = 0; i < count; i += 2) {
      const f64x2 value = load_f64x2(x + i);
      const f64x2 clamped = at_most_f64x2(at_least_f64x2(value, is_signed ? -limit : 0), limit - 1);
      // The sum's low word is the integer.
      const u32x4 halves =
          (u32x4)select_f64x2(TR_ABS(value) >= 0, __builtin_elementwise_trunc(clamped) + TR_ROUNDER, 0);
      store_u32x4(words + i, halves.xzxz);
    }
    if (bytes < 4) tr_narrow_words(words, count, bytes, words);
  }
  memcpy(out, words, count * bytes);
}

void tr_store_reals_f64(const double *x, size_t count, tr_dtype dtype, void *out) {
  for (size_t i = 0; i < count; i += TR_LANES) {
    store_chunk(x + i, TR_MIN(count - i, TR_LANES), dtype, (char *)out + i * tr_dtype_bytes(dtype));
  }
}

void tr_store_reals_f32(const float *x, size_t count, tr_dtype dtype, void *out) {
  for (size_t start = 0; start < count; start += TR_LANES) {
    const size_t length = TR_MIN(count - start, TR_LANES);
    double wide[TR_LANES];
    for (size_t i = 0; i < length; i += 4) store_widened(wide + i, load_f32x4(x + start + i));
    store_chunk(wide, length, dtype, (char *)out + start * tr_dtype_bytes(dtype));
  }
}
