// JAX's standard normal from raw draws, with the buffer rules of elementary.h.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Bit-identical to JAX for every draw.
void tr_normal_from_bits_f32(const uint32_t *bits, float *out, size_t count);

// Within 1e-14 of JAX's result, relatively.
void tr_normal_from_bits_f64(const uint64_t *bits, double *out, size_t count);
