"""tf.random.Generator: a run of calls from each start, with the state after every one."""

from _oracle import STREAMS, camel_case, int64, run, summary, tf, write

CALLS = [
    ("uniform", [3], {}),
    ("normal", [2, 3], {"mean": 1.0, "stddev": 0.3}),
    ("truncated_normal", [1001], {}),
    ("uniform", [0], {}),
    ("uniform", [], {"minval": -5, "maxval": 100, "dtype": "int32"}),
    ("uniform_full_int", [3], {}),
    ("uniform_full_int", [1001], {"dtype": "int32"}),
    ("make_seeds", 2, {}),
]
EAGER_CALLS = [
    ("binomial", [3], {"counts": 10.0, "probs": 0.3}),
    ("binomial", [5, 2], {"counts": [10.0, 200.0], "probs": 0.3, "dtype": "float32"}),
]


def state(generator):
    return list(generator.state.numpy())


def steps(generator, jit):
    for name, size, options in CALLS + ([] if jit else EAGER_CALLS):
        result = run(lambda: getattr(generator, name)(size, **options), jit=jit)
        yield {
            "name": camel_case(name),
            "args": [size, options],
            "want": summary(result),
            "state": state(generator),
        }


def cases():
    for seed in [0, 1, -1, 2**64 + 5, 2**200 + 2**130 + 3, [1, 2], [7], [2**31, -1, 3, 4], [2**64 - 1, 2, 3]]:
        for alg in "philox", "threefry":
            yield {
                "kind": "seed",
                "seed": seed,
                "alg": alg,
                "state": state(tf.random.Generator.from_seed(seed, alg)),
            }
    for stream in STREAMS:
        alg = stream.get("alg", "philox")
        # Two starts carry out of the counter's low 32 and low 64 bits within their first calls, and one fills
        # every word.
        for seed in 1, 2**32 - 2400, 2**64 - 2400 + (9 << 64), 3**121:
            generator = tf.random.Generator.from_seed(seed, alg)
            history = list(steps(generator, jit=bool(stream)))
            run(lambda: generator.skip(2**40 + 3), jit=bool(stream))
            yield {
                "kind": "run",
                "seed": seed,
                "options": stream,
                "steps": history,
                "skipped": state(generator),
            }
    parent = tf.random.Generator.from_key_counter(-9, int64(4, 5), "philox")
    start = state(parent)
    children = [state(child) for child in parent.split(3)]
    yield {
        "kind": "split",
        "key": -9,
        "counter": [4, 5],
        "start": start,
        "children": children,
        "state": state(parent),
    }


write("generator", cases())
