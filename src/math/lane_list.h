// The few elements of a block (at most 256) that need a second, slower pass. They are noted without a branch,
// since one would be mispredicted, and then packed so that the second pass fills its vectors.
#pragma once

#include "math/lanes.h"

// Appends `first + i` to the `count` positions for each bit i of `lanes`, and gives the new count. It always
// writes four bytes.
TR_INLINE size_t note_lanes(uint8_t *positions, size_t count, size_t first, uint32_t lanes) {
  static const uint32_t SET_BITS[] = {0, 0,      1,      0x0100,   2,      0x0200,   0x0201,   0x020100,
                                      3, 0x0300, 0x0301, 0x030100, 0x0302, 0x030200, 0x030201, 0x03020100};
  const uint32_t noted = SET_BITS[lanes] + (uint32_t)first * 0x01010101;
  __builtin_memcpy(positions + count, &noted, sizeof noted);
  return count + __builtin_popcount(lanes);
}

// Repeats the first position, so that the list may be read four at a time.
TR_INLINE void pad_positions(uint8_t *positions, size_t count) {
  if (count > 0) __builtin_memset(positions + count, positions[0], 4);
}

TR_INLINE f32x4 gather_f32x4(const float *from, const uint8_t *at) {
  return (f32x4){from[at[0]], from[at[1]], from[at[2]], from[at[3]]};
}

TR_INLINE f64x2 gather_f64x2(const double *from, const uint8_t *at) {
  return (f64x2){from[at[0]], from[at[1]]};
}

TR_INLINE void scatter_f32x4(float *to, const uint8_t *at, f32x4 values) {
  TR_UNROLL for (size_t lane = 0; lane < 4; lane++) to[at[lane]] = values[lane];
}

TR_INLINE void scatter_f64x2(double *to, const uint8_t *at, f64x2 values) {
  TR_UNROLL for (size_t lane = 0; lane < 2; lane++) to[at[lane]] = values[lane];
}
