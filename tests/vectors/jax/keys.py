"""Keys, their derivation, and raw bits, for every implementation and counter layout."""

import jax
import numpy as np
from jax.extend.random import threefry_2x32
from vector_file import big, exact, write

IMPLS = ["threefry2x32", "threefry4x32", "philox2x32", "philox4x32", "rbg", "unsafe_rbg"]
SHAPES = [[], [0], [1], [2], [3], [5], [17], [2, 0, 3], [3, 5, 7], [513], [4, 130], [16387]]
SEEDS = {
    False: [0, 42, -1, -(2**31), 2**31, 2**32 - 1],
    True: [42, -1, -(2**31) - 1, 2**32 + 5, 2**63 - 1, -(2**63)],
}


def words(key):
    return exact(jax.random.key_data(key))


def seed_cases(options):
    for x64, seeds in SEEDS.items():
        with jax.enable_x64(x64):
            for seed in seeds:
                key = jax.random.key(seed, impl=options["impl"])
                yield {
                    "call": "key",
                    "options": {**options, "x64": x64},
                    "argument": big(seed),
                    "expected": words(key),
                }


def derived_cases(options):
    key = jax.random.key(7, impl=options["impl"])
    # Words this large make rbg's counter carry from each word into the next.
    high = jax.random.wrap_key_data(
        np.full(jax.random.key_data(key).shape, 2**32 - 3, np.uint32), impl=options["impl"]
    )

    def case(call, parent, argument, expected):
        parent_words = jax.random.key_data(parent).tolist()
        return {
            "call": call,
            "options": options,
            "key": parent_words,
            "argument": argument,
            "expected": expected,
        }

    for count in [0, 1, 2, 3, 9, 515, [], [2, 3]]:
        yield case(
            "split",
            key,
            count,
            words(jax.random.split(key, tuple(count) if isinstance(count, list) else count)),
        )
    yield case("split", high, 3, words(jax.random.split(high, 3)))
    for data in [0, 1, 2**32 - 1, -(2**31)]:
        yield case("foldIn", key, data, words(jax.random.fold_in(key, np.uint32(data % 2**32))))
    with jax.enable_x64(True):
        for dtype in ["uint8", "uint16", "uint32", "uint64"]:
            shapes = SHAPES if options["impl"] == "threefry2x32" else [[], [5], [3, 5, 7], [4, 130]]
            for parent, shape in [(key, shape) for shape in shapes] + [(high, [70])]:
                yield case("bits", parent, shape, exact(jax.random.bits(parent, shape, dtype), 5))


def threefry_cases():
    for shape in [[], [0], [1], [2], [7], [3, 5], [1025], [2050]]:
        counts = (np.arange(np.prod(shape, dtype=int), dtype=np.uint32) * np.uint32(2654435761)).reshape(
            shape
        )
        pair = np.array([0x13198A2E, 0x03707344], np.uint32)
        yield {
            "call": "threefry2x32",
            "key": pair.tolist(),
            "argument": shape,
            "expected": exact(threefry_2x32(pair, counts)),
        }


cases = list(threefry_cases())
for impl in IMPLS:
    cases += seed_cases({"impl": impl})
    for partitionable in [True, False] if impl in ("threefry2x32", "rbg") else [True]:
        with jax.threefry_partitionable(partitionable):
            cases += derived_cases({"impl": impl, "partitionable": partitionable})
write("keys", cases)
