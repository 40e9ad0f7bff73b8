"""numpy.fft, jax.lax.fft and its transposes, on small inputs that cover their options and edge cases."""

import jax
import numpy as np
import scipy.fft
from vector_file import encode, write

jax.config.update("jax_enable_x64", True)
rng = np.random.default_rng(0)


def noise(shape, dtype):
    values = rng.normal(size=shape)
    if np.dtype(dtype).kind == "c":
        values = values + 1j * rng.normal(size=shape)
    return np.asarray(values * (20 if np.dtype(dtype).kind == "i" else 1)).astype(dtype)


def numpy_case(name, shape, dtype, **options):
    x = noise(shape, dtype)
    # The answer is worked out in double precision, whatever the input's.
    wide = x.astype(np.result_type(x, np.float64)) if "shift" not in name else x
    numpy_options = dict(options)
    if "s" in options and "axes" not in options:
        numpy_options["axes"] = range(-len(options["s"]), 0)
    return {
        "name": name,
        "x": encode(x),
        "options": options,
        "want": encode(getattr(np.fft, name)(wide, **numpy_options)),
    }


def numpy_cases():
    for name in ("fft", "ifft", "rfft", "irfft", "hfft", "ihfft"):
        single, double = ("float32", "float64") if name in ("rfft", "ihfft") else ("complex64", "complex128")
        yield numpy_case(name, [2], single)
        yield numpy_case(name, [1], double, n=1)
        yield numpy_case(name, [2, 7], double, norm="ortho")
        yield numpy_case(name, [9, 2], single, axis=0, n=5, norm="forward")
        yield numpy_case(name, [2, 3, 2], single, axis=-2, n=8)
        yield numpy_case(name, [12], single, n=37)
        yield numpy_case(name, [20], single, n=32, norm="ortho")
        # Given no bins at all, NumPy's real inverses read uninitialised memory.
        if name not in ("irfft", "hfft"):
            yield numpy_case(name, [0], single, n=3)
        yield numpy_case(name, [0, 4], single)
        yield numpy_case(name, [5], "int16")
        yield numpy_case(name, [6], "int64")
    for name in ("fft", "ifft", "rfft", "irfft"):
        single, double = ("float32", "float64") if name == "rfft" else ("complex64", "complex128")
        yield numpy_case(name + "2", [2, 3, 4], single)
        yield numpy_case(name + "2", [5, 3], double, s=[3, 5], norm="ortho")
        yield numpy_case(name + "2", [3, 2, 4], single, axes=[2, 0], s=[2, 4])
        yield numpy_case(name + "n", [2, 2, 2, 3], single, norm="forward")
        yield numpy_case(name + "n", [2, 4, 3], single, s=[-1, -1])
        yield numpy_case(name + "n", [4, 3, 4], single, s=[2, 5, 3], axes=[0, 1, 2])
        yield numpy_case(name + "n", [5, 2], double, axes=[0, 1, 0], s=[3, 3, 6])
        yield numpy_case(name + "n", [3, 4], "float32", axes=[1, 1])
    yield numpy_case("fftn", [3], "float64", axes=[])
    for name in ("fftshift", "ifftshift"):
        yield numpy_case(name, [5], "int8")
        yield numpy_case(name, [3, 4], "complex64")
        yield numpy_case(name, [3, 1, 5], "int64", axes=0)
        yield numpy_case(name, [2, 5, 3], "int16", axes=[-1, 1, 1])
        yield numpy_case(name, [0, 3], "float32")


def lax_case(fft_type, shape, dtype, lengths):
    x = noise(shape, dtype)
    y = jax.lax.fft(x, fft_type, lengths)
    case = {"type": fft_type, "lengths": lengths, "x": encode(x), "want": encode(y)}
    if lengths and y.size and (fft_type == "rfft") == (x.dtype.kind == "f") and x.dtype.kind != "i":
        t = noise(y.shape, y.dtype)
        (transposed,) = jax.linear_transpose(lambda x: jax.lax.fft(x, fft_type, lengths), x)(t)
        case |= {"t": encode(t), "transposed": encode(transposed)}
    return case


def lax_cases():
    for fft_type in ("fft", "ifft", "rfft", "irfft"):
        single, double = ("float32", "float64") if fft_type == "rfft" else ("complex64", "complex128")
        for batch, lengths, dtype in [
            ([], [1], single),
            ([2], [4], single),
            ([], [5], double),
            ([2], [3, 2], single),
            ([], [2, 2, 3], double),
            ([], [3], "int32"),
            ([0], [4], single),
            ([2], [0, 4], single),
            ([2], [], "int8"),
            ([2], [], "float64"),
        ]:
            stored = [*lengths[:-1], lengths[-1] // 2 + 1] if lengths and fft_type == "irfft" else lengths
            yield lax_case(fft_type, batch + stored, dtype, tuple(lengths))


def helper_cases():
    for name in ("fftfreq", "rfftfreq"):
        for n, d in [(1, 1), (6, 0.1), (7, 1 / 44100), (4, -2)]:
            yield {"name": name, "n": n, "options": {"d": d}, "want": encode(getattr(np.fft, name)(n, d))}
    for n in (0, 1, 7, 11, 17, 97, 480, 1009, 44100, 2**20 + 1, 2**32 - 1):
        yield {"name": "nextFastLength", "n": n, "want": scipy.fft.next_fast_len(n, real=True)}


write("fft_numpy", list(numpy_cases()))
write("fft_lax", list(lax_cases()))
write("fft_helpers", list(helper_cases()))
