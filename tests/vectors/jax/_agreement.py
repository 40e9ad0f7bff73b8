"""Prints large draws from the samplers named (all by default), a case a line, for scripts/agreement/jax.js."""

import json
import sys

import numpy as np
from _samplers import case

COUNT = 2**16
WEIGHTS = np.random.default_rng(0).uniform(0.01, 1, 40)
COVARIANCE = [[2.0, 0.3, -0.4], [0.3, 1.0, 0.2], [-0.4, 0.2, 0.7]]

CALLS = {
    "ball": [{"d": 3}, {"d": 4, "p": 1.5}],
    "bernoulli": [{"p": 0.3}, {"p": 0.3, "mode": "high"}],
    "beta": [{"a": 2.0, "b": 3.5}, {"a": 0.3, "b": 0.6}],
    "binomial": [{"n": 20, "p": 0.3}, {"n": 1000, "p": 0.3}, {"n": 10**6, "p": 0.8}],
    "bits": [{}],
    "categorical": [{"logits": np.log(WEIGHTS).tolist()}],
    "cauchy": [{}],
    "chisquare": [{"df": 5.0}, {"df": 0.7}],
    "choice": [{"a": 1000}, {"a": 40, "p": WEIGHTS.tolist()}],
    "dirichlet": [{"alpha": [0.3, 1.0, 4.5]}],
    "double_sided_maxwell": [{"loc": 0.5, "scale": 1.7}],
    "exponential": [{}],
    "f": [{"dfnum": 5.0, "dfden": 7.5}],
    "gamma": [{"a": 2.5}, {"a": 0.3}],
    "generalized_normal": [{"p": 1.5}, {"p": 0.7}],
    "geometric": [{"p": 0.03}],
    "gumbel": [{}, {"mode": "high"}, {"mode": "highest"}],
    "laplace": [{}],
    "loggamma": [{"a": 2.5}, {"a": 0.01}],
    "logistic": [{}],
    "lognormal": [{"sigma": 0.7}],
    "maxwell": [{}],
    "multinomial": [{"n": 100, "p": [0.05, 0.2, 0.3, 0.45]}],
    "multivariate_normal": [{"mean": [1.0, -2.0, 0.5], "cov": COVARIANCE}],
    "normal": [{}],
    "orthogonal": [{"n": 3}],
    "pareto": [{"b": 2.5}],
    "permutation": [{"x": COUNT}],
    "poisson": [{"lam": 3.0}, {"lam": 20.0}, {"lam": 1e5}],
    "rademacher": [{}],
    "randint": [{"minval": -7, "maxval": 1000}],
    "rayleigh": [{"scale": 1.7}],
    "t": [{"df": 5.0}, {"df": 1.3}],
    "triangular": [{"left": -1.0, "mode": 0.3, "right": 2.5}],
    "truncated_normal": [{"lower": -1.3, "upper": 0.7}],
    "uniform": [{"minval": 0.1, "maxval": 7.3}],
    "wald": [{"mean": 1.7}],
    "weibull_min": [{"scale": 1.7, "concentration": 2.5}],
}
SHAPES = {"permutation": None, "multinomial": [COUNT, 4]}

for name in sys.argv[1:] or CALLS:
    for options in CALLS[name]:
        for x64 in (False, True):
            print(json.dumps(case(name, SHAPES.get(name, [COUNT]), x64=x64, **options)))
