"""A sample of the bins of long transforms, which NumPy works out in extended precision."""

import numpy as np
from _fft_noise import noise
from vector_file import encode, write

POWERS_OF_TWO = [2**bits for bits in range(10, 21)]
LENGTHS = [1009, 2 * 1013, 7 * 1024, 44100, 47 * 1024, 3**10, 65537, 3 * 2**16, 1048573, *POWERS_OF_TWO]
SAMPLED = 48


def case(name, n):
    x = noise(n // 2 + 1 if name == "irfft" else n, name != "rfft")
    y = getattr(np.fft, name)(x.astype(np.result_type(x, np.longdouble)), n)
    step = len(y) // SAMPLED | 1
    return {
        "name": name,
        "n": n,
        "step": step,
        "want": encode(y[::step].astype(float if name == "irfft" else complex)),
    }


write("fft_long", [case(name, n) for n in LENGTHS for name in ("fft", "rfft", "irfft")])
