"""JAX's blocked sampler, open worlds built from fold_in, and windows past the 2^32nd element."""

import functools

import jax
import numpy as np
from jax._src.blocked_sampler import blocked_fold_in, sample_block
from jax.extend.random import threefry2x32_p
from vector_file import big, exact, write

KINDS = [{}, {"partitionable": False}, {"x64": True}, {"impl": "philox4x32"}, {"impl": "rbg"}]
# Total, block and tile sizes, and a block index.
BLOCKS = [
    ([8], [4], [2], [1]),
    ([16, 512], [16, 256], [8, 128], [0, 1]),
    ([4, 6], [2, 4], [2, 2], [0, 1]),
    ([4, 5], [2, 2], [2, 2], [1, 2]),
    ([9, 10, 21], [3, 10, 14], [3, 5, 7], [2, 0, 1]),
    ([2**20, 2**20], [16, 32], [16, 16], [2**16 - 1, 2**15 - 1]),
]


def block_case(kind, name, total, block, tile, index):
    key = jax.random.key(42, impl=kind.get("impl", "threefry2x32"))
    keys = blocked_fold_in(key, total, block, tile, index)
    values = sample_block(getattr(jax.random, name), keys, tuple(block), tuple(tile))
    words = np.array(jax.tree.map(jax.random.key_data, keys))
    return {
        "kind": kind,
        "name": name,
        "block": [total, block, tile, index],
        "keys": exact(words),
        "expected": exact(values),
    }


def open_case(tile, start, size):
    values = np.empty(size, np.float32)
    for index in np.ndindex(*size):
        coordinates, within = np.divmod(np.add(start, index), tile)
        key = functools.reduce(jax.random.fold_in, coordinates.astype(np.int32), jax.random.key(42))
        values[index] = jax.random.normal(key, tile)[tuple(within)]
    return {"region": {"tileSize": tile, "start": start, "size": size}, "expected": exact(values)}


def window_case(shape, start, size):
    """No machine holds these arrays, so the counters go to JAX's hash directly, as its `bits` sends them."""
    flat = [
        functools.reduce(
            lambda total, pair: total * pair[0] + pair[1], zip(shape, map(sum, zip(start, index))), 0
        )
        for index in np.ndindex(*size)
    ]
    high, low = (np.array(half, np.uint32).reshape(size) for half in zip(*(divmod(i, 2**32) for i in flat)))
    first, second = threefry2x32_p.bind(np.uint32(0), np.uint32(42), high, low)
    window = {"start": [big(i) for i in start], "size": size}
    return {"shape": [big(n) for n in shape], "window": window, "expected": exact(first ^ second)}


cases = []
for kind in KINDS:
    with jax.enable_x64(kind.get("x64", False)), jax.threefry_partitionable(kind.get("partitionable", True)):
        names = ["uniform"] if kind else ["uniform", "normal", "bits"]
        cases += [block_case(kind, name, *block) for name in names for block in BLOCKS]
cases += [
    open_case([4], [-6], [11]),
    open_case([3, 4], [-4, -5], [6, 11]),
    open_case([2, 2, 3], [-1, 3, -2], [3, 2, 5]),
    open_case([2, 2], [-(2**32), 2**32 - 3], [3, 3]),
    window_case([2**33], [2**32 - 300], [700]),
    window_case([2**20, 2**20], [4095, 2**20 - 100], [3, 100]),
    window_case([2**31, 3], [1431655760, 0], [40, 3]),
    window_case([2**32, 2**32], [2**32 - 2, 2**32 - 5], [2, 5]),
    window_case([2**64], [2**64 - 70], [70]),
]
write("blocked", cases)
