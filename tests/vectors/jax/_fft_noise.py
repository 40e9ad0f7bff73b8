"""The seeded inputs of tests/support/fft.js."""

import numpy as np


def noise(n, is_complex):
    word = (np.arange(n * (1 + is_complex), dtype=np.uint32) + 1) * np.uint32(0x9E3779B1)
    word = (word ^ (word >> 15)) * np.uint32(0x85EBCA6B)
    word = (word ^ (word >> 13)) * np.uint32(0xC2B2AE35)
    values = (word.view(np.int32) >> 8) / 2**23
    return values.view(np.complex128) if is_complex else values
