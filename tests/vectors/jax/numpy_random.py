"""np.random: sessions of random calls, long runs, biased parameters, seed sequences and saved states."""

import numpy as np
from _numpy_calls import plain, seeded, sessions
from _numpy_long import RUNS, long_run
from vector_file import encode, write

write("numpy-sessions", sessions(0, 80))

# A few values in a million of these are one unit off in the last place; scripts/agreement/numpy.js counts them.
NEARLY = [(False, "standard_gamma", {"shape": 0.3, "dtype": "float32"})]
COMMONEST = ("random", "standard_normal", "standard_exponential", "integers", "randint")
write(
    "numpy-long",
    [long_run(*run, 7, 10**7 if run[1] in COMMONEST else 200_000)[0] for run in RUNS if run not in NEARLY],
)

WIDE = {"dtype": "int64"}
BIASED = [
    (False, "poisson", {"lam": 1e17, **WIDE}),
    (True, "poisson", {"lam": 1e17, **WIDE}),
    (False, "multinomial", {"n": 100, "pvals": [0.2, 0.2]}),
    (True, "geometric", {"p": 1.6e-16, **WIDE}),
    (True, "binomial", {"n": 9 * 10**15, "p": 1.6e-16}),
]
write("numpy-biased", [long_run(*run[:2], {**run[2], "bias": "keep"}, 3, 5000)[0] for run in BIASED])


def family(entropy, spawn_key, pool_size):
    sequence = np.random.SeedSequence(entropy, spawn_key=spawn_key, pool_size=pool_size)
    rng = np.random.default_rng(sequence)
    return {
        "entropy": plain(entropy),
        "options": {"spawnKey": plain(spawn_key), "poolSize": pool_size},
        "words": encode(sequence.generate_state(9)),
        "wide": encode(sequence.generate_state(3, np.uint64)),
        "children": [encode(child.generate_state(2)) for child in sequence.spawn(2)],
        "spawned": [child.random() for child in rng.spawn(2)],
        "grandchild": rng.spawn(1)[0].spawn(2)[1].random(),
    }


ENTROPIES = [0, 42, 2**32, 2**128 + 5, [], [0, 0], [1, 2**70, 3, 4, 5]]
write("numpy-seeds", [family(entropy, *rest) for entropy in ENTROPIES for rest in [((), 4), ((3, 2**40), 9)]])


def saved(is_legacy):
    """A state with a spare half-word or normal, and what follows it."""
    rng = seeded(is_legacy, 11)
    rng.standard_normal(3)
    rng.bytes(4)
    state = plain(rng.get_state(legacy=False) if is_legacy else rng.bit_generator.state)
    return {
        "isLegacy": is_legacy,
        "state": state,
        "bytes": list(rng.bytes(6)),
        "normals": list(rng.standard_normal(3)),
    }


write("numpy-states", [saved(False), saved(True)])
