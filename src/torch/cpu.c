#include "torch/cpu.h"

void tr_torch_seed(tr_torch_cpu *cpu, uint32_t seed) {
  tr_mt19937_seed(&cpu->mt, seed);
  cpu->has_spare = false;
}

float tr_torch_next_rand(tr_torch_cpu *cpu) {
  return tr_torch_units(tr_mt19937_next(&cpu->mt)).x;
}

void tr_torch_units_f32(tr_mt19937 *mt, float *out, size_t count) {
  tr_mt19937_fill(mt, (uint32_t *)out, count);
  for (size_t i = 0; i < count; i += 4) store_f32x4(out + i, tr_torch_units(load_u32x4(out + i)));
}

void tr_torch_units_f64(tr_mt19937 *mt, double *out, size_t count) {
  tr_mt19937_fill(mt, (uint32_t *)out, 2 * count);
  // No vector instruction converts 64-bit integers, so each word is put in the end of a double.
  const u32x4 exponents = {0x41E00000, 0x3FE00000, 0, 0}, masks = {0x1FFFFF, ~0U, 0x1FFFFF, ~0U};
  for (size_t i = 0; i < count; i += 2) {
    const u32x4 words = load_u32x4(out + i) & masks;
    const f64x2 high = (f64x2)TR_SHUFFLE(words, exponents, 0, 4, 2, 4) - 0x1p31;
    const f64x2 low = (f64x2)TR_SHUFFLE(words, exponents, 1, 5, 3, 5) - 0x1p-1;
    store_f64x2(out + i, high + low);
  }
}
