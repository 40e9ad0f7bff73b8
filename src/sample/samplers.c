// Every sampler that tr_sample can run.
#include "sample/direct.h"
#include "sample/raw.h"

const tr_sampler_info TR_SAMPLERS[TR_SAMPLER_COUNT] = {
    [TR_SAMPLER_KEY] = {tr_sample_key, TR_DTYPE_BIT(TR_UINT32), .gives_vectors = true},
    [TR_SAMPLER_SPLIT] = {tr_sample_split, TR_DTYPE_BIT(TR_UINT32), .gives_vectors = true},
    [TR_SAMPLER_FOLD_IN] = {tr_sample_fold_in, TR_DTYPE_BIT(TR_UINT32), .parameters = 1,
                            .gives_vectors = true},

    // Direct transforms.
    [TR_SAMPLER_BITS] = {tr_sample_bits, TR_UNSIGNED_DTYPES, .parameters = 0},
    [TR_SAMPLER_UNIFORM] = {tr_sample_uniform, TR_FLOAT_DTYPES | TR_HALF_DTYPES, .parameters = 0},
    [TR_SAMPLER_NORMAL] = {tr_sample_normal, TR_FLOAT_DTYPES | TR_HALF_DTYPES | TR_COMPLEX_DTYPES,
                           .parameters = 0},
    [TR_SAMPLER_BERNOULLI] = {tr_sample_bernoulli, TR_DTYPE_BIT(TR_BOOL), .parameters = 1},
    [TR_SAMPLER_CAUCHY] = {tr_sample_cauchy, TR_FLOAT_DTYPES, .parameters = 0},
    [TR_SAMPLER_DOUBLE_SIDED_MAXWELL] = {tr_sample_double_sided_maxwell, TR_FLOAT_DTYPES, .parameters = 2},
    [TR_SAMPLER_EXPONENTIAL] = {tr_sample_exponential, TR_FLOAT_DTYPES, .parameters = 0},
    [TR_SAMPLER_GEOMETRIC] = {tr_sample_geometric, TR_SIGNED_DTYPES | TR_UNSIGNED_DTYPES, .parameters = 1},
    [TR_SAMPLER_GUMBEL] = {tr_sample_gumbel, TR_FLOAT_DTYPES, .parameters = 0},
    [TR_SAMPLER_LAPLACE] = {tr_sample_laplace, TR_FLOAT_DTYPES, .parameters = 0},
    [TR_SAMPLER_LOGISTIC] = {tr_sample_logistic, TR_FLOAT_DTYPES, .parameters = 0},
    [TR_SAMPLER_LOGNORMAL] = {tr_sample_lognormal, TR_FLOAT_DTYPES, .parameters = 1},
    [TR_SAMPLER_MAXWELL] = {tr_sample_maxwell, TR_FLOAT_DTYPES, .parameters = 0},
    [TR_SAMPLER_PARETO] = {tr_sample_pareto, TR_FLOAT_DTYPES, .parameters = 1},
    [TR_SAMPLER_RADEMACHER] = {tr_sample_rademacher, TR_SIGNED_DTYPES | TR_HALF_DTYPES | TR_FLOAT_DTYPES,
                               .parameters = 0},
    [TR_SAMPLER_RANDINT] = {tr_sample_randint, TR_SIGNED_DTYPES | TR_UNSIGNED_DTYPES, .parameters = 2},
    [TR_SAMPLER_RAYLEIGH] = {tr_sample_rayleigh, TR_FLOAT_DTYPES, .parameters = 1},
    [TR_SAMPLER_TRIANGULAR] = {tr_sample_triangular, TR_FLOAT_DTYPES, .parameters = 3},
    [TR_SAMPLER_TRUNCATED_NORMAL] = {tr_sample_truncated_normal, TR_FLOAT_DTYPES, .parameters = 2},
    [TR_SAMPLER_WALD] = {tr_sample_wald, TR_FLOAT_DTYPES, .parameters = 1},
    [TR_SAMPLER_WEIBULL_MIN] = {tr_sample_weibull_min, TR_FLOAT_DTYPES, .parameters = 2},

    // Rejection and structured samplers.
};
