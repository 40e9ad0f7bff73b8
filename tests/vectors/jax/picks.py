"""permutation, choice and categorical."""

import numpy as np
from _samplers import case, every_key
from vector_file import write

CUBE = np.arange(24, dtype=np.int16).reshape(2, 3, 4)
WEIGHTS = [0.1, 0.0, 0.2, 0.3, 0.4]
MANY_WEIGHTS = (1 / np.arange(1, 601)).astype(np.float32)
LOGITS = np.sin(np.arange(24, dtype=np.float32)).reshape(2, 3, 4)
MODES = ("low", "high", "highest")

cases = [
    *every_key("permutation", None, x=9),
    # The number of sorting rounds rises after 1, 1625 and 2642245.
    *(case("permutation", None, x=n, hashed=True) for n in (0, 1, 2, 33, 1625, 1626, 200001, 2642246)),
    case("permutation", None, x=2001, partitionable=False, hashed=True),
    *(case("permutation", None, x=np.arange(5).astype(dtype)) for dtype in ("uint8", "float32", "complex64")),
    case("permutation", None, x=np.arange(5) / 3, x64=True),
    *(
        case("permutation", None, x=CUBE, axis=axis, independent=each)
        for axis in (0, 1, -1)
        for each in (False, True)
    ),
    case("permutation", None, x=CUBE, axis=1, independent=True, keys=[2]),
    case(
        "permutation", None, x=np.arange(1700).astype(np.uint8).reshape(34, 50), independent=True, hashed=True
    ),
    *every_key("choice", [5], a=10),
    *every_key("choice", [3], a=8, replace=False),
    *every_key("choice", [7], a=5, p=WEIGHTS),
    *every_key("choice", [4], a=5, p=WEIGHTS, replace=False),
    *(case("choice", shape, a=5, p=p) for shape in (None, [0], [2, 2]) for p in ([1, 2, 3, 4, 5], WEIGHTS)),
    case("choice", [9], a=2**31 - 1),
    case("choice", [9], a=5, p=np.array(WEIGHTS, np.float32), x64=True),
    *(case("choice", [3], a=5, p=WEIGHTS, replace=False, mode=mode) for mode in MODES),
    *(
        case("choice", [1, 2], a=CUBE, axis=axis, replace=replace, **weights)
        for axis, weights in ((0, {}), (1, {}), (-1, {"p": [0.1, 0.2, 0.3, 0.4]}))
        for replace in (True, False)
    ),
    case("choice", [200000], a=600, p=MANY_WEIGHTS, hashed=True),
    # Up to 16 weights are counted, and more are bisected.
    *(case("choice", [3001], a=n, p=MANY_WEIGHTS[:n], hashed=True) for n in (1, 16, 17)),
    case("choice", [500], a=600, p=MANY_WEIGHTS, replace=False, hashed=True),
    case("choice", [40], a=5000, replace=False, hashed=True),
    *every_key("categorical", [7], logits=[0.0, 1.0, -0.5]),
    *every_key("categorical", [3], logits=[0.0, 1.0, -0.5, 0.3], replace=False),
    *(case("categorical", shape, logits=[0.0, 1.0, -0.5]) for shape in (None, [0])),
    case("categorical", [9], logits=np.array([0, -np.inf, 0.5], np.float32)),
    case("categorical", [3], logits=np.array([0, np.inf, 0.5], np.float32)),
    *(case("categorical", None, logits=LOGITS, axis=axis) for axis in (0, 1, -1)),
    case("categorical", [5, 2, 4], logits=LOGITS, axis=1),
    case("categorical", [2, 5, 3], logits=LOGITS[:1]),
    case("categorical", [2, 5, 4], logits=LOGITS[:1], axis=1),
    case("categorical", [2, 2, 4], logits=LOGITS, axis=1, replace=False),
    case("categorical", [2, 2, 2, 3], logits=LOGITS, replace=False),
    *(
        case("categorical", [3, 2, 3], logits=LOGITS, mode=mode, replace=replace, partitionable=partitionable)
        for mode in MODES[1:]
        for replace in (True, False)
        for partitionable in (True, False)
    ),
    case("categorical", [300], logits=np.log(MANY_WEIGHTS), hashed=True),
    case("categorical", [5001], logits=[0.0, 1.0, -0.5], hashed=True),
]
write("picks", cases)
