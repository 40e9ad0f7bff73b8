"""Uniform, normal and truncated normal, in the eager, jit Philox and jit Threefry streams."""

from _oracle import FLOATS, STREAMS, case, int64, np, tf, write

UNIFORM = "statelessUniform", tf.random.stateless_uniform
NORMAL = "statelessNormal", tf.random.stateless_normal
TRUNCATED = "statelessTruncatedNormal", tf.random.stateless_truncated_normal

# XLA pairs values along the first even axis, or else the first longest.
PAIRED_SHAPES = [
    [],
    [1],
    [7],
    [0, 3],
    [2, 3],
    [3, 4],
    [4, 3],
    [3, 5, 3],
    [5, 5],
    [3, 6, 2],
    [201, 203],
    [3, 9001, 3],
    [2, 20011],
    [4, 9001],
    [135, 135, 3],
]


def floats(stream):
    for dtype in FLOATS:
        common = {"seed": [-3, 77], "dtype": dtype, **stream}
        yield case(*UNIFORM, [20011], **common)
        yield case(*UNIFORM, [61, 67], minval=0.1, maxval=7.3, **common)
        for sampler in NORMAL, TRUNCATED:
            yield case(*sampler, [20011], **common)
            yield case(*sampler, [6, 67], mean=0.1, stddev=7.3, **common)
    common = {"seed": [1, 2], **stream}
    yield case(*UNIFORM, [2, 4001, 3], minval=[-1, 0.3, 2], maxval=[[[2.5]], [[9.1]]], **common)
    yield case(*UNIFORM, [5, 3], minval=[-1, 0.3, 2], maxval=4, dtype="float64", **common)
    yield case(*NORMAL, [3, 5], mean=[[1], [2], [3]], stddev=[0, 0.1, 1, 2, 3], **common)
    yield case(*TRUNCATED, [5, 2], stddev=[0.02, 3], dtype="float16", **common)


def integers(stream):
    common = {"seed": [1, 2], **stream}
    for dtype in ["int32", "uint32", "int64", "uint64"]:
        yield case(*UNIFORM, [3, 7001], minval=None, maxval=None, dtype=dtype, **common)
    for low, high in [(0, 100), (-5, -4), (-7, 2**20 - 7), (-(2**31), 2**31 - 1), (3, 2**31 - 1)]:
        yield case(*UNIFORM, [20011], minval=low, maxval=high, dtype="int32", **common)
    for low, high in [(0, 100), (-(2**63), 2**63 - 1), (-5, 2**40)]:
        yield case(*UNIFORM, [1001], minval=low, maxval=high, dtype="int64", **common)


def cases():
    for stream in STREAMS:
        yield from floats(stream)
        yield from integers(stream)
        for shape in PAIRED_SHAPES:
            yield case(*NORMAL, shape, seed=[1, 2], **stream)
        for shape in [2, 3], [3, 5, 3], [4, 9001]:
            yield case(*NORMAL, shape, seed=[1, 2], dtype="float64", **stream)
        for seed in [2**32 + 1, -2], int64(-(2**63), 2**63 - 1):
            yield case(*UNIFORM, [5], seed=seed, **stream)
    for shape in PAIRED_SHAPES:
        yield case(*UNIFORM, shape, seed=[1, 2], alg="threefry")
    yield case(*UNIFORM, [5], seed=[-1, 2], alg="philox", jit=True)
    yield case(*UNIFORM, [5], seed=np.array([2**32 - 1, 2], np.uint32), alg="philox")
    # TensorFlow's arithmetic flushes subnormal numbers to zero.
    yield case(*UNIFORM, [50], seed=[1, 2], maxval=2e-38)
    for minval in -2e-38, 1e-39, 2e-38:
        yield case(*UNIFORM, [50], seed=[1, 2], minval=minval, maxval=3e-38)
    yield case(*UNIFORM, [50], seed=[1, 2], maxval=4e-308, dtype="float64")
    yield case(*UNIFORM, [50], seed=[1, 2], maxval=1e-5, dtype="float16")
    # Long enough to meet the rare first uniform that is raised to 1e-7, and long runs of rejections.
    yield case(*NORMAL, [2**22], seed=[0, 0])
    yield case(*TRUNCATED, [2**21], seed=[0, 0])


write("direct", cases())
