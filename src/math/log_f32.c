// XLA's float32 log and log1p.
//
// Its recipes (from Cephes) take a dozen fused multiply-adds, which are slow to imitate, but those only
// produce the series' cubic part, which is small. So without the instruction, that part is bracketed with
// plain arithmetic and the sum finished from both ends of the bracket. Rounding is monotonic: where the two
// agree, so does XLA. The few other lanes, and special values, go through the recipe itself.
#include <float.h>
#include <math.h>

#include "math/cephes.h"
#include "math/elementary.h"
#include "math/fused.h"
#include "math/lane_list.h"
#include "math/polynomial.h"

static const float SMALL_ARGUMENT = (float)TR_LOG1P_SMALL;

// Positive, finite and not subnormal.
TR_INLINE i32x4 is_normal(f32x4 x) {
  return (i32x4)((u32x4)x + (1 << 23)) >= 2 << 23;
}

// XLA sums the series three terms at a time.
TR_INLINE f32x4 log_recipe(tr_fusing how, tr_log_parts parts) {
  const f32x4 m = parts.fraction, square = m * m, cube = square * m;
  f32x4 series = tr_horner(how, TR_LOG_SERIES, 3, m);
  TR_REPEAT (third, 2)
    series = tr_fused(how, series, cube, tr_horner(how, TR_LOG_SERIES + 3 * (third + 1), 3, m));
  return ((m - 0.5F * square) + tr_fused(how, series, cube, parts.exponent * TR_CEPHES_LN2_LOW)) +
         parts.exponent * TR_CEPHES_LN2_HIGH;
}

// `result`, or the log of an x that is not normal.
TR_INLINE f32x4 unless_special(f32x4 result, f32x4 x) {
  const f32x4 special = select_f32x4(TR_ABS(x) < FLT_MIN, -INFINITY, select_f32x4(x > 0, x, NAN));
  return select_f32x4(is_normal(x), result, special);
}

// log(x + shift).
TR_INLINE void shifted_logs(tr_fusing how, const float *x, float shift, float *out, size_t count) {
  tr_log_parts parts[TR_MATH_BLOCK / 4];
  i32x4 are_normal = -1;
  for (size_t i = 0; i < count; i += 4) {
    parts[i / 4] = tr_log_parts_of(load_f32x4(x + i) + shift);
    are_normal &= is_normal(load_f32x4(x + i) + shift);
  }
  const bool has_special = set_lanes_i32x4(are_normal) != 15;
  for (size_t i = 0; i < count; i += 4) {
    f32x4 result = log_recipe(how, parts[i / 4]);
    if (has_special) result = unless_special(result, load_f32x4(x + i) + shift);
    store_f32x4(out + i, result);
  }
}

// log(x), or log1p(x) + offset, for up to TR_MATH_BLOCK values. Short loops overlap their trips better than a
// long one.
TR_INLINE void follow_recipe(tr_fusing how, const float *x, bool is_log1p, float offset, float *out,
                             size_t count) {
  static const float NUMERATOR[] = TR_LOG1P_NUMERATOR, DENOMINATOR[] = TR_LOG1P_DENOMINATOR;
  float logs[TR_MATH_BLOCK];
  shifted_logs(how, x, is_log1p, is_log1p ? logs : out, count);
  if (!is_log1p) return;
  f32x4 numerators[TR_MATH_BLOCK / 4], denominators[TR_MATH_BLOCK / 4];
  for (size_t i = 0; i < count; i += 4) {
    numerators[i / 4] = tr_horner(how, TR_TERMS(NUMERATOR), load_f32x4(x + i));
    denominators[i / 4] = tr_horner(how, TR_TERMS(DENOMINATOR), load_f32x4(x + i));
  }
  for (size_t i = 0; i < count; i += 4) {
    const f32x4 value = load_f32x4(x + i);
    const f32x4 series = TR_LOG1P_SERIES(value, numerators[i / 4], denominators[i / 4]);
    store_f32x4(out + i, select_f32x4(TR_ABS(value) < SMALL_ARGUMENT, series, load_f32x4(logs + i)) + offset);
  }
}

TR_NOINLINE static void fused_logs(const float *x, bool is_log1p, float offset, float *out, size_t count) {
  follow_recipe(TR_BY_INSTRUCTION, x, is_log1p, offset, out, count);
}

// About log1p(m) - m + m^2/2, for |m| < SMALL_ARGUMENT. Paired terms keep the chain of dependencies short.
TR_INLINE f32x4 estimate_cubic_part(f32x4 m) {
  static const float SERIES[] = {-0.12332624F, 0.13387124F,  -0.093501414F, 0.10413391F,  -0.12541247F,
                                 0.14329996F,  -0.16665768F, 0.19999035F,   -0.25000003F, 0.33333337F};
  const f32x4 square = m * m;
  f32x4 sum = SERIES[0] * m + SERIES[1];
  TR_UNROLL for (size_t i = 2; i < TR_LENGTH(SERIES); i += 2) sum =
      sum * square + (SERIES[i] * m + SERIES[i + 1]);
  return sum * (square * m);
}

// How far the recipes' cubic parts can lie below and above the estimate, relatively, which
// tests/c/fused_exhaustive.c bears out.
static const float BELOW = 14 * 0x1p-24F, ABOVE = 10 * 0x1p-24F, LOG_SPREAD = 8 * 0x1p-24F;

// Overwrites `x`.
TR_NOINLINE static void redo_lanes(tr_lane_list *lanes, float *x, bool is_log1p, float offset, float *out,
                                   size_t count) {
  if (!tr_list_close(lanes, count)) return;
  tr_gather(x, sizeof *x, lanes, x);
  follow_recipe(TR_IMITATED, x, is_log1p, offset, x, lanes->count);
  for (size_t i = 0; i < lanes->count; i++) out[lanes->lane[i]] = x[i];
}

// log(x), or log1p(x) + offset. Three short loops overlap their trips better than one long one.
TR_INLINE void log_block(const float *x, bool is_log1p, float offset, float *out, size_t count) {
  f32x4 fractions[TR_MATH_BLOCK / 4], exponents[TR_MATH_BLOCK / 4], smalls[TR_MATH_BLOCK / 4],
      cubics[TR_MATH_BLOCK / 4];
  float kept[TR_MATH_BLOCK];
  for (size_t i = 0; i < count; i += 4) {
    const f32x4 value = load_f32x4(x + i), argument = is_log1p ? 1 + value : value;
    const i32x4 is_small = is_log1p ? TR_ABS(value) < SMALL_ARGUMENT : 0;
    const tr_log_parts parts = tr_log_parts_of(argument);
    store_f32x4(kept + i, value);
    fractions[i / 4] = select_f32x4(is_small, value, parts.fraction);
    smalls[i / 4] = select_f32x4(is_small, value, 0);
    // A NaN here makes the two ends differ.
    exponents[i / 4] = (f32x4)((~is_small & (i32x4)parts.exponent) | ~is_normal(argument));
  }
  for (size_t i = 0; i < count; i += 4) cubics[i / 4] = estimate_cubic_part(fractions[i / 4]);

  tr_lane_list unsure;
  size_t noted = 0;
  for (size_t i = 0; i < count; i += 4) {
    const f32x4 m = fractions[i / 4], exponent = exponents[i / 4], small = is_log1p ? smalls[i / 4] : 0;
    // The two recipes add the same terms in different orders.
    const f32x4 first = exponent * TR_CEPHES_LN2_LOW, second = 0.5F * (m * m) - (m - small);
    const f32x4 third = (f32x4)((u32x4)(exponent * TR_CEPHES_LN2_HIGH) | (u32x4)small);
    const f32x4 low =
        ((cubics[i / 4] * (1 - (is_log1p ? BELOW : LOG_SPREAD)) + first) - second) + third + offset;
    const f32x4 high =
        ((cubics[i / 4] * (1 + (is_log1p ? ABOVE : LOG_SPREAD)) + first) - second) + third + offset;
    store_f32x4(out + i, low);
    noted = tr_note_lanes(&unsure, noted, i, set_lanes_i32x4(low != high));
  }
  unsure.count = noted;
  if (noted > 0) redo_lanes(&unsure, kept, is_log1p, offset, out, count);
}

TR_INLINE void logarithms(const float *x, bool is_log1p, float offset, float *out, size_t count) {
  const bool has_fma = tr_has_fma();
  TR_EACH_BLOCK (i, length, count) {
    if (has_fma) {
      fused_logs(x + i, is_log1p, offset, out + i, length);
    } else {
      log_block(x + i, is_log1p, offset, out + i, length);
    }
  }
}

void tr_log_f32(const float *x, float *out, size_t count) {
  logarithms(x, false, -0.0F, out, count);
}

TR_NOINLINE void tr_log1p_plus_f32(const float *x, float offset, float *out, size_t count) {
  logarithms(x, true, offset, out, count);
}

void tr_log1p_f32(const float *x, float *out, size_t count) {
  tr_log1p_plus_f32(x, -0.0F, out, count);
}
