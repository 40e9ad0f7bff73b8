"""The samplers built on gamma's rejection loop."""

import numpy as np
from _samplers import case, every_key
from vector_file import write

CALLS = {
    "gamma": [{"a": 2.5}, {"a": 0.3}, {"a": [0.02, 1.0, 1e4]}],
    "loggamma": [{"a": 2.5}, {"a": [1e-4, 0.7, 30.0]}],
    "beta": [{"a": 2.0, "b": 3.5}, {"a": [0.1, 1.0, 9.0], "b": [[0.2], [4.0]]}],
    "chisquare": [{"df": 5}, {"df": [0.4, 2.0, 100.0]}],
    "f": [{"dfnum": 5, "dfden": 7.5}, {"dfnum": [[1.0, 2.0, 30.0]], "dfden": [[3.0], [0.9]]}],
    "t": [{"df": 5}, {"df": [[0.7, 2.0, 100.0]]}],
    "generalized_normal": [{"p": 1.5}, {"p": [[0.5, 2.0, 8.0]]}],
    "dirichlet": [{"alpha": [0.3, 1.0, 4.5, 2.0, 0.05]}, {"alpha": [[1.0, 2.0], [0.1, 0.1], [9.0, 0.5]]}],
    "ball": [{"d": 3}, {"d": 2, "p": 1}, {"d": 1, "p": 3.5}],
}

cases = []
for name, calls in CALLS.items():
    cases += every_key(name, [3], **calls[0])
    cases += [case(name, shape, seed=7, **calls[0]) for shape in ([], [0])]
    cases += [
        case(name, [2, 3], dtype=dtype, **call) for call in calls[1:] for dtype in ("float32", "float64")
    ]
    if name not in ("generalized_normal", "ball"):
        cases.append(case(name, None, **calls[-1]))

# Long enough for second and third attempts, and for normals so low that they are drawn again.
cases += every_key("gamma", [150], a=1.0)
cases += [
    case("gamma", [1100], a=0.9),
    case("gamma", [5], a=np.array([1, 2, 3, 4, 5], np.int32)),
    case("gamma", [6], a=1e-3),
    case("gamma", [6], a=1e30),
    case("gamma", [2], a=0),
    case("loggamma", [2], a=0),
    case("dirichlet", [2], alpha=[1.0, 0.0, 2.0]),
    case("beta", [200], a=0.002, b=0.01, dtype="float64"),
    case("generalized_normal", [9], p=2, dtype="float32", x64=True),
    case("dirichlet", [2], alpha=np.linspace(0.1, 3, 300, dtype=np.float32)),
    case("dirichlet", [4], alpha=[1e-4, 1e-4, 1e-4]),
    case("ball", [2], d=300),
    case("ball", [2], d=0),
]
write("gamma-family", cases)
