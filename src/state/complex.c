// The elementwise ops that treat a complex number as more than two reals. They work on two numbers at a time,
// in double precision.
#include "state/complex.h"

typedef struct {
  f64x2 re, im;
} two_numbers;

// A stride of 0 repeats one number.
TR_INLINE two_numbers load_two(const char *at, uint32_t stride, bool is_single) {
  if (is_single) {
    const widened parts = widen(load_f32x4(at).xzyw);
    return (two_numbers){parts.low, parts.high};
  }
  const f64x2 first = load_f64x2(at), second = load_f64x2(at + stride);
  return (two_numbers){TR_SHUFFLE(first, second, 0, 2), TR_SHUFFLE(first, second, 1, 3)};
}

TR_INLINE void store_reals(char *out, f64x2 x, bool is_single) {
  store_f32x4(out, is_single ? narrow_half(x) : (f32x4)x);
}

TR_INLINE void store_two(char *out, two_numbers z, bool is_single) {
  if (is_single) {
    store_f32x4(out, TR_SHUFFLE(narrow_half(z.re), narrow_half(z.im), 0, 4, 1, 5));
  } else {
    store_f64x2(out, TR_SHUFFLE(z.re, z.im, 0, 2));
    store_f64x2(out + 16, TR_SHUFFLE(z.re, z.im, 1, 3));
  }
}

TR_INLINE two_numbers product(two_numbers x, two_numbers y) {
  return (two_numbers){x.re * y.re - x.im * y.im, x.re * y.im + x.im * y.re};
}

TR_INLINE two_numbers over_i_where(i64x2 mask, two_numbers z) {
  return (two_numbers){select_f64x2(mask, z.im, z.re), select_f64x2(mask, -z.re, z.im)};
}

// Smith's method, which avoids squaring the divisor.
TR_INLINE two_numbers quotient(two_numbers x, two_numbers y) {
  const i64x2 is_steep = TR_ABS(y.re) < TR_ABS(y.im);
  x = over_i_where(is_steep, x);
  y = over_i_where(is_steep, y);
  const f64x2 ratio = select_f64x2(y.re == 0, y.im, y.im / y.re), divisor = y.re + y.im * ratio;
  return (two_numbers){(x.re + x.im * ratio) / divisor, (x.im - x.re * ratio) / divisor};
}

// Unlike fft.abs, and like JAX, it gives NaN for an infinite part beside a NaN.
TR_INLINE f64x2 magnitude(two_numbers z, bool is_single) {
  if (is_single) return sqrt_f64x2(z.re * z.re + z.im * z.im);
  // Scaling by a power of two is exact, and keeps the squares of doubles in range.
  const f64x2 size = TR_ABS(z.re) + TR_ABS(z.im);
  const f64x2 scale = select_f64x2(size > 0x1p500, 0x1p-600, select_f64x2(size < 0x1p-500, 0x1p600, 1));
  const f64x2 re = z.re * scale, im = z.im * scale;
  return sqrt_f64x2(re * re + im * im) / scale;
}

// Each store's excess is overwritten by the next.
TR_INLINE tr_fault map_numbers(const tr_map *map, char *memory, tr_op op, bool is_single) {
  const uint32_t a_stride = map->a_stride, b_stride = map->b_stride, out_stride = 2 * map->item_bytes;
  const char *a = memory + map->step.a, *b = memory + map->step.b;
  char *out = memory + map->step.out;
  for (const char *end = out + map->step.count * map->item_bytes; out < end; out += out_stride) {
    const two_numbers x = load_two(a, a_stride, is_single), y = load_two(b, b_stride, is_single);
    const i32x4 is_equal = ((i32x4)((x.re == y.re) & (x.im == y.im))).xzxz & 1;
    if (op == TR_OP_MUL) store_two(out, product(x, y), is_single);
    if (op == TR_OP_DIV) store_two(out, quotient(x, y), is_single);
    if (op == TR_OP_CONJ) store_two(out, (two_numbers){x.re, -x.im}, is_single);
    if (op == TR_OP_REAL) store_reals(out, x.re, is_single);
    if (op == TR_OP_IMAG) store_reals(out, x.im, is_single);
    if (op == TR_OP_ABS) store_reals(out, magnitude(x, is_single), is_single);
    if (op == TR_OP_EQ || op == TR_OP_NE) store_i32x4(out, is_equal ^ (op == TR_OP_NE));
    a += a_stride << !is_single;
    b += b_stride << !is_single;
  }
  return TR_FAULT_NONE;
}

#define COMPLEX_MAPS(X) X(MUL) X(DIV) X(CONJ) X(REAL) X(IMAG) X(ABS) X(EQ) X(NE)

#define DEFINE_LOOP(op)                                                                   \
  static tr_fault run_##op(const tr_step *step, tr_machine *machine) {                    \
    const tr_map *map = (const tr_map *)step;                                             \
    return step->lane == LANE_F32 ? map_numbers(map, machine->memory, TR_OP_##op, true)   \
                                  : map_numbers(map, machine->memory, TR_OP_##op, false); \
  }

COMPLEX_MAPS(DEFINE_LOOP)

tr_step_call *tr_complex_loop(tr_op op) {
#define LIST_LOOP(op) [TR_OP_##op] = run_##op,
  static tr_step_call *const loops[TR_OPS_COUNT] = {COMPLEX_MAPS(LIST_LOOP)};
  return loops[op];
}
