"""multivariate_normal and orthogonal."""

import numpy as np
from _samplers import case, every_key
from vector_file import write

MEAN = [1.0, -2.0, 0.5]
COV = [[2.0, 0.3, -0.4], [0.3, 1.0, 0.2], [-0.4, 0.2, 0.7]]
COVS = [COV, np.diag([1.0, 4.0, 9.0]).tolist()]
STEPS = np.arange(21)

cases = [
    *every_key("multivariate_normal", [2], mean=MEAN, cov=COV),
    *(case("multivariate_normal", shape, mean=MEAN, cov=COV) for shape in (None, [0], [101])),
    case("multivariate_normal", None, mean=[[MEAN], [[0.0, 0.0, 9.0]]], cov=COVS),
    case("multivariate_normal", [3, 2], mean=MEAN, cov=COVS, dtype="float64", method="cholesky"),
    case("multivariate_normal", [3], mean=[1], cov=[[4]]),
    case("multivariate_normal", [2], mean=STEPS.tolist(), cov=(0.5 ** abs(STEPS - STEPS[:, None])).tolist()),
    *every_key("orthogonal", [], n=3),
    *(case("orthogonal", [2], n=n, m=m) for n, m in ((1, 1), (2, 5), (5, 2), (1, 4), (0, 0))),
    *(case("orthogonal", [2], n=n, m=m, dtype="complex64") for n, m in ((3, 3), (2, 3))),
    case("orthogonal", None, n=3, m=2, dtype="complex128"),
    case("orthogonal", None, n=21),
    case("orthogonal", None, n=9, dtype="float64"),
]
write("matrices", cases)
