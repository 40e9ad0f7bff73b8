"""Points on the true CDFs, from SciPy, for calls where a reference is biased and for their fair neighbours."""

import numpy as np
from _samplers import camel_case, for_javascript
from scipy import special, stats
from vector_file import encode, write

LEVELS = (np.arange(48) + 0.5) / 48
INF = float("inf")


def call(name, law, *, column=None, **options):
    """`column` is (which, of how many), for the law of one component or of one of several parameters."""
    points = np.unique(law.ppf(LEVELS))
    if isinstance(getattr(law, "dist", law), stats.rv_discrete):
        cdf = law.cdf(points)
    else:
        # A draw rounds to one of these floats, or lower, if it is below the midpoint to the next.
        points = points.astype(options.get("dtype", "float32"))
        cdf = law.cdf(points.astype(float) + np.abs(np.spacing(points)).astype(float) / 2)
    options = {camel_case(option): for_javascript(value) for option, value in options.items()}
    fields = {"name": camel_case(name), "options": options, "column": column}
    return fields | {"points": encode(points.astype(float)), "cdf": encode(cdf)}


def huge_count(mean, variance):
    """From a variance of 1e7 on, the skew is too small to see."""
    return stats.norm(mean - 0.5, np.sqrt(variance))


def count(name, mean, variance, **options):
    law = huge_count(mean, variance)
    points = np.floor(law.ppf(LEVELS))
    return call(name, law, **options) | {"points": encode(points), "cdf": encode(law.cdf(points))}


def integers(name, low, high, **options):
    points = np.floor(low + (high - low) * LEVELS)
    cdf = (points - low + 1) / (high - low)
    return call(name, stats.uniform(), **options) | {"points": encode(points), "cdf": encode(cdf)}


def picks(name, log_weights, **options):
    weights = special.softmax(log_weights)
    return call(name, stats.rv_discrete(values=(range(len(weights)), weights)), **options)


def truncated(lower, upper, **options):
    return call("truncated_normal", stats.truncnorm(lower, upper), lower=lower, upper=upper, **options)


def tf_truncated(law, means, minvals, maxvals, **options):
    given = {"means": means, "minvals": minvals, "maxvals": maxvals, **options}
    return call("tf.statelessParameterizedTruncatedNormal", law, **given)


def triangle(width, **options):
    return call("triangular", stats.triang(0.25, 0, width), left=0, mode=width / 4, right=width, **options)


def columns(name, laws, **options):
    return [call(name, law, column=(i, len(laws)), **options) for i, law in enumerate(laws)]


def marginals(n, p, **options):
    """Of a multinomial, whose small counts are nearly Poisson and whose large ones nearly normal."""
    for i, share in enumerate(p):
        given = {"column": (i, len(p)), "n": n, "p": p, **options}
        variance = n * share * (1 - share)
        yield (
            count("multinomial", n * share, variance, **given)
            if variance > 1e7
            else call("multinomial", stats.binom(n, share), **given)
        )


WIDE = {"dtype": "float64"}
LONG = {"dtype": "int64"}
LOGITS = [2.0**23, 2.0**23 + 1, -INF, 2.0**23 - 1]

BIASED = [
    integers("randint", 0, 10**9, minval=0, maxval=10**9),
    integers("randint", 5, 3 * 2**30, minval=5, maxval=3 * 2**30, dtype="uint32"),
    integers("randint", -(2**62), 2**63, minval=-(2**62), maxval=2**63, **LONG),
    integers("choice", 0, 17 * 10**8, a=17 * 10**8),
    integers("tf.statelessUniform", -7, 10**9, minval=-7, maxval=10**9, dtype="int32"),
    integers("tf.statelessUniform", 0, 10**9, maxval=10**9, dtype="int32", alg="threefry"),
    integers("tf.statelessUniform", 0, 3 * 2**61, maxval=3 * 2**61, jit=True, **LONG),
    call("poisson", stats.poisson(3e6), lam=3e6),
    count("poisson", 1e8, 1e8, lam=1e8),
    count("poisson", 1e15, 1e15, lam=1e15, **LONG),
    count("tf.statelessPoisson", 2.0**60, 2.0**60, lam=2.0**60, **LONG),
    call("binomial", stats.binom(10**7, 2e-6), n=10**7, p=2e-6),
    count("binomial", 3e7 + 1, 2.1e7, n=10**8, p=0.3),
    call("binomial", stats.poisson(32), n=2.0**60, p=2.0**-55, **WIDE),
    call("tf.statelessBinomial", stats.poisson(32), counts=2.0**60, probs=2.0**-55, **LONG),
    call("multinomial", stats.binom(10**7, 2e-7), column=(1, 2), n=10**7, p=[1 - 2e-7, 2e-7]),
    truncated(5, INF),
    truncated(-INF, -4.8),
    truncated(4, 4.015625),
    truncated(8, 9, **WIDE),
    tf_truncated(stats.truncnorm(1000, INF, loc=-1000), -1000, 0, INF),
    tf_truncated(stats.uniform(-(2.0**-20), 2.0**-20), 2, -(2.0**-20), 0),
    tf_truncated(stats.expon(0, 1e-15), -1e15, 0, 1, **WIDE),
    tf_truncated(stats.truncnorm(10, 11, loc=-10), -10, 0, 1, dtype="float16"),
    call("wald", stats.invgauss(2000), mean=2000),
    call("wald", stats.levy(), mean=1e9, **WIDE),
    triangle(2.0**-70),
    triangle(2.0**-600, **WIDE),
    call("chisquare", stats.chi2(1e10), df=1e10),
    call("beta", stats.norm(0.5, np.sqrt(1 / 8e10)), a=1e10, b=1e10),
    call("f", stats.lognorm(np.sqrt(4e-10)), dfnum=1e10, dfden=1e10),
    call("dirichlet", stats.norm(0.5, np.sqrt(1 / 8e10)), column=(0, 2), alpha=[1e10, 1e10]),
    call("chisquare", stats.norm(2e26, 2e13), df=2e26, **WIDE),
    call("beta", stats.norm(0.5, np.sqrt(1 / 8e26)), a=1e26, b=1e26, **WIDE),
    call("beta", stats.norm(2.0**-900, 2.0**-940), a=2.0**80, b=2.0**980, **WIDE),
    call("f", stats.norm(1, np.sqrt(2e-26)), dfnum=2e26, dfden=2e26, **WIDE),
    call("dirichlet", stats.norm(0.5, np.sqrt(1 / 8e26)), column=(0, 3), alpha=[1e26, 1e-3, 1e26], **WIDE),
    call("generalized_normal", stats.gennorm(50), p=50),
    call("generalized_normal", stats.uniform(-1, 2), p=1e9, **WIDE),
    call("ball", stats.uniform(-1, 2), column=(0, 1), d=1, p=100),
    call("ball", stats.uniform(-1, 2), column=(2, 3), d=3, p=1e30),
    picks("categorical", LOGITS, logits=np.array(LOGITS, np.float32)),
    picks("categorical", [0, 0, 0], logits=[-1e9] * 3),
    picks("categorical", [0, -INF, 0], logits=np.array([INF, 0, INF], np.float32)),
    picks("tf.statelessCategorical", LOGITS, logits=np.array([LOGITS], np.float32), jit=True),
]

# Only the unbiased methods are held to these: small parameters beside large ones, and what JAX cannot draw at all.
BINOMIALS = [(0, 0.5), (7, 0.3), (25, 0.9), (21, 0.5), (1000, 0.99), (10**8, 3e-7), (10**8, 5e-8)]
BOUNDS = [(-1, 2), (1, 1.5), (5, 6), (-7, -1.25), (40, INF), (-INF, INF)]
RATES = [0.0, 0.3, 9.5, 10.0, 31.5, 3e6]
REMOVED = [
    *columns("poisson", [stats.poisson(rate) for rate in RATES], lam=RATES)[1:],
    *columns(
        "binomial",
        [stats.binom(*pair) for pair in BINOMIALS],
        n=[n for n, _ in BINOMIALS],
        p=[p for _, p in BINOMIALS],
    ),
    *columns(
        "truncated_normal",
        [stats.truncnorm(*pair) for pair in BOUNDS],
        lower=np.array([lower for lower, _ in BOUNDS], np.float32),
        upper=np.array([upper for _, upper in BOUNDS], np.float32),
    ),
    *columns("randint", [stats.randint(-1, 5), stats.randint(-1, 10**9)], minval=-1, maxval=[5, 10**9]),
    *columns("wald", [stats.invgauss(0.01), stats.invgauss(3), stats.invgauss(1e4)], mean=[0.01, 3, 1e4]),
    *columns("chisquare", [stats.chi2(0.5), stats.chi2(1e10)], df=[0.5, 1e10]),
    *marginals(123456789, [1e-7, 0.3, 0.7 - 3e-7, 2e-7], dtype="int32"),
    picks("categorical", [0, 0.5, 1], logits=[1e9, 1e9 + 0.5, 1e9 + 1]),
    picks("tf.statelessCategorical", [0, 0.5, 1], logits=[[1e9, 1e9 + 0.5, 1e9 + 1]], jit=True),
    call("wald", stats.levy(), mean=1e30),
    truncated(-30, -29, **WIDE),
]

FAIR = [
    integers("randint", 0, 2**31 - 1, minval=0, maxval=2**31 - 1),
    integers("randint", 0, 2**32, minval=0, maxval=2**32, dtype="uint32"),
    integers("randint", 0, 8 * 10**7, minval=0, maxval=8 * 10**7),
    integers("randint", 0, 10**9, minval=0, maxval=10**9, **LONG),
    integers("tf.statelessUniform", 0, 2**31 - 1, maxval=2**31 - 1, dtype="int32"),
    call("poisson", stats.poisson(1e5), lam=1e5),
    count("tf.statelessPoisson", 2.0**40, 2.0**40, lam=2.0**40, **LONG),
    call("binomial", stats.binom(10**6, 0.75), n=10**6, p=0.75),
    call("binomial", stats.binom(10**9, 2.0**-28), n=10**9, p=2.0**-28),
    count("binomial", 5e11, 2.5e11, n=10**12, p=0.5, **WIDE),
    *marginals(10**6, [0.25, 0.75]),
    call("geometric", stats.geom(0.05), p=0.05, dtype="int8"),
    truncated(4, INF),
    truncated(7, INF, **WIDE),
    tf_truncated(stats.truncnorm(100, INF, loc=-100), -100, 0, INF),
    tf_truncated(stats.truncnorm(1000, INF), 0, 1000, INF),
    tf_truncated(stats.truncnorm(-2, 2), 0, -2, 2, dtype="float16"),
    call("wald", stats.invgauss(700), mean=700),
    call("wald", stats.invgauss(1e7), mean=1e7, **WIDE),
    call("gamma", stats.gamma(1e8), a=1e8),
    call("chisquare", stats.chi2(1e7), df=1e7),
    call("chisquare", stats.norm(2e24, 2e12), df=2e24, **WIDE),
    call("t", stats.t(0.0625), df=0.0625),
    call("f", stats.f(0.125, 0.125), dfnum=0.125, dfden=0.125),
    call("generalized_normal", stats.gennorm(16), p=16),
    picks("categorical", [0, 1, -INF], logits=[1e5, 1e5 + 1, -1e9]),
    picks("categorical", [-INF, 0], logits=[0, 1e9]),
    call("normal", stats.norm()),
]

write(
    "distributions",
    [
        case | {"kind": kind}
        for kind, cases in (("biased", BIASED), ("removed", REMOVED), ("fair", FAIR))
        for case in cases
    ],
)
