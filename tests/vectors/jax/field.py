"""Periodic and open fields, from JAX's normals and NumPy's transforms, as docs/field.md defines them."""

import itertools

import jax
import numpy as np
from scipy.signal import convolve
from vector_file import encode, write

jax.config.update("jax_enable_x64", True)


def power(spectrum, f, rank):
    if spectrum["type"] == "gaussian":
        return np.exp(-2 * np.pi**2 * spectrum["length"] ** 2 * f**2)
    if spectrum["type"] == "matern":
        nu = spectrum["nu"]
        return (2 * nu / spectrum["length"] ** 2 + 4 * np.pi**2 * f**2) ** -(nu + rank / 2)
    base = f**2 + spectrum.get("outerScale", np.inf) ** -2.0
    return np.where(base > 0, np.where(base > 0, base, 1) ** (-spectrum["beta"] / 2), 0)


def norm(axes):
    return np.sqrt(sum(axis**2 for axis in np.meshgrid(*axes, indexing="ij", sparse=True)))


def gains(spectrum, shape):
    p = power(spectrum, norm([np.fft.fftfreq(n) for n in shape]), len(shape))
    return np.sqrt(p / p.mean())


def periodic(seed, shape, spectrum, dtype):
    noise = np.asarray(jax.random.normal(jax.random.key(seed), shape, dtype), float)
    want = np.fft.ifftn(np.fft.fftn(noise) * gains(spectrum, shape)).real
    options = {"spectrum": spectrum, "dtype": dtype}
    return {"seed": seed, "shape": shape, "options": options, "want": encode(want.astype(dtype))}


def tapered_kernel(spectrum, rank, radius):
    """Its sum of squares is the share of the energy that the radius keeps."""
    side = {1: 4096, 2: 256, 3: 64}[rank]
    while side < 4 * radius:
        side *= 2
    offsets = [np.arange(-radius, radius + 1)] * rank
    kernel = np.fft.ifftn(gains(spectrum, [side] * rank)).real[np.ix_(*offsets)]
    t = np.clip(4 - 4 * norm(offsets) / (radius + 1), 0, 1)
    return kernel * t**2 * (3 - 2 * t)


def world_noise(key, tile_size, start, size, dtype):
    def tile(index):
        tile_key = key
        for coordinate in index:
            tile_key = jax.random.fold_in(tile_key, np.int32(coordinate))
        return np.asarray(jax.random.normal(tile_key, tile_size, dtype), float)

    ranges = [range(s // t, (s + n - 1) // t + 1) for s, n, t in zip(start, size, tile_size)]

    def nest(index):
        return tile(index) if len(index) == len(ranges) else [nest([*index, i]) for i in ranges[len(index)]]

    return np.block(nest([]))[tuple(slice(s % t, s % t + n) for s, n, t in zip(start, size, tile_size))]


def open_field(seed, start, size, **options):
    spectrum, rank = options["spectrum"], len(size)
    radius = options.get("radius")
    if radius is None:
        radius = next(r for r in itertools.count() if np.sum(tapered_kernel(spectrum, rank, r) ** 2) >= 0.99)
    kernel = tapered_kernel(spectrum, rank, radius)
    halo = [s - radius for s in start], [n + 2 * radius for n in size]
    noise = world_noise(jax.random.key(seed), options["tileSize"], *halo, options["dtype"])
    want = convolve(noise, kernel / np.sqrt(np.sum(kernel**2)), "valid", "direct").astype(options["dtype"])
    return {
        "seed": seed,
        "start": start,
        "size": size,
        "options": options,
        "radius": radius,
        "want": encode(want),
    }


def power_law(beta, **rest):
    return {"type": "powerLaw", "beta": beta, **rest}


def gaussian(length):
    return {"type": "gaussian", "length": length}


def matern(nu, length):
    return {"type": "matern", "nu": nu, "length": length}


write(
    "field",
    [
        periodic(1, [64], power_law(1), "float32"),
        periodic(2, [37], power_law(-2), "float64"),
        periodic(3, [1], gaussian(2), "float32"),
        periodic(4, [12, 16], power_law(3, outerScale=8), "float32"),
        periodic(5, [9, 7], gaussian(1.5), "float64"),
        periodic(6, [10, 1], matern(0.5, 3), "float32"),
        periodic(7, [4, 5, 6], matern(1.5, 2), "float64"),
        periodic(8, [3, 6, 5], power_law(11 / 3), "float32"),
        open_field(1, [-20], [40], tileSize=[100], spectrum=matern(0.5, 30), dtype="float64"),
        open_field(2, [8180], [24], tileSize=[4096], spectrum=gaussian(800), dtype="float32"),
        open_field(
            3, [-5, 250], [9, 12], tileSize=[16, 32], spectrum=power_law(3, outerScale=40), dtype="float32"
        ),
        open_field(4, [1021, -4], [6, 7], tileSize=[64, 64], spectrum=gaussian(42), dtype="float64"),
        open_field(
            5, [10**9, 3], [5, 5], tileSize=[7, 9], spectrum=matern(2.5, 4), radius=6, dtype="float32"
        ),
        open_field(6, [0, 0], [4, 4], tileSize=[8, 8], spectrum=power_law(0, outerScale=1), dtype="float32"),
        open_field(7, [-2, 62, 0], [4, 4, 3], tileSize=[8, 8, 8], spectrum=matern(1.5, 3), dtype="float32"),
    ],
)
