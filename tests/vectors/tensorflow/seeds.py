"""Keys and counters, split and fold_in."""

from _oracle import STREAMS, call, int64, np, tf, write
from tensorflow.python.ops import random_ops_util

SEEDS = [
    [1, 2],
    [0, 0],
    [-1, 2],
    [2**31 - 1, -(2**31)],
    [2**32 - 1, 2],
    [2**32 + 1, -7],
    int64(1, 2),
    int64(-(2**63), 2**63 - 1),
]


def cases():
    for seed in SEEDS:
        for alg in ["philox", "threefry", "auto_select"]:
            key, counter, number = random_ops_util.get_key_counter_alg(tf.constant(seed), alg)
            want = {"key": list(key.numpy()), "counter": list(counter.numpy()), "alg": number}
            yield {"name": "getKeyCounterAlg", "args": [seed, alg], "want": want}
    for stream in STREAMS + [{"alg": "philox", "jit": True}]:
        for seed, num in [([1, 2], 2), ([-1, 2], 3), (int64(1, 2), 3), ([2**32 + 1, -7], 4), ([5, 6], 1)]:
            children = call(tf.random.split, seed=seed, num=num, **stream).numpy()
            yield {"name": "split", "args": [seed, num, stream], "want": [list(c) for c in children]}
        for seed, data in [
            ([1, 2], 7),
            ([-1, 2], -3),
            ([1, 2], 2**31),
            ([1, 2], np.int64(7)),
            (int64(-4, 2), 7),
        ]:
            folded = call(tf.random.fold_in, seed=seed, data=data, **stream).numpy()
            yield {"name": "foldIn", "args": [seed, data, stream], "want": list(folded)}


write("seeds", cases())
