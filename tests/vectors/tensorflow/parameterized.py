"""stateless_parameterized_truncated_normal: each proposal, mirrored too, alone and in arrays."""

from _oracle import np, summary, tf, write

BOUNDS = [
    (-2, 2),
    (-0.5, 3),
    (-0.5, 0.75),
    (1, 1.25),
    (0.5, 4),
    (3, np.inf),
    (-np.inf, -1),
    (-4, -3.5),
    (-1, 1.25),
]


def case(shape, dtype, **parameters):
    arrays = {name: np.array(value, dtype) for name, value in parameters.items()}
    given = {"means": 0, "stddevs": 1, "minvals": -2, "maxvals": 2} | arrays
    tensors = {name: tf.constant(value, dtype) for name, value in given.items()}
    drawn = tf.random.stateless_parameterized_truncated_normal(shape, [-3, 77], **tensors)
    # tilerand brings back the few values that rounding carries past a bound.
    want = summary(tf.clip_by_value(drawn, tensors["minvals"], tensors["maxvals"]))
    options = {"seed": [-3, 77], "dtype": dtype, **arrays}
    return {"name": "statelessParameterizedTruncatedNormal", "args": [shape, options], "want": want}


def cases(dtype):
    yield case([], dtype)
    yield case([0, 3], dtype)
    for low, high in BOUNDS:
        yield case([40001], dtype, means=0.25, stddevs=1.5, minvals=1.5 * low, maxvals=1.5 * high)
    lows, highs = zip(*BOUNDS, strict=True)
    for samples in [], [1], [3], [2, 301]:
        yield case([*samples, 2, len(BOUNDS)], dtype, stddevs=[[1], [0.7]], minvals=lows, maxvals=highs)
    yield case(
        [70, len(BOUNDS)], dtype, stddevs=np.linspace(0.5, 2, 70)[:, None], minvals=lows, maxvals=highs
    )


write("parameterized", [case for dtype in ["float16", "float32", "float64"] for case in cases(dtype)])
