// Every sampler that tr_sample can run.
#include "sample/counts.h"
#include "sample/direct.h"
#include "sample/gamma.h"
#include "sample/matrices.h"
#include "sample/picks.h"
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
    [TR_SAMPLER_GEOMETRIC] = {tr_sample_geometric, TR_INTEGER_DTYPES, .parameters = 1},
    [TR_SAMPLER_GUMBEL] = {tr_sample_gumbel, TR_FLOAT_DTYPES, .parameters = 0},
    [TR_SAMPLER_LAPLACE] = {tr_sample_laplace, TR_FLOAT_DTYPES, .parameters = 0},
    [TR_SAMPLER_LOGISTIC] = {tr_sample_logistic, TR_FLOAT_DTYPES, .parameters = 0},
    [TR_SAMPLER_LOGNORMAL] = {tr_sample_lognormal, TR_FLOAT_DTYPES, .parameters = 1},
    [TR_SAMPLER_MAXWELL] = {tr_sample_maxwell, TR_FLOAT_DTYPES, .parameters = 0},
    [TR_SAMPLER_PARETO] = {tr_sample_pareto, TR_FLOAT_DTYPES, .parameters = 1},
    [TR_SAMPLER_RADEMACHER] = {tr_sample_rademacher, TR_SIGNED_DTYPES | TR_HALF_DTYPES | TR_FLOAT_DTYPES,
                               .parameters = 0},
    [TR_SAMPLER_RANDINT] = {tr_sample_randint, TR_INTEGER_DTYPES, .parameters = 2},
    [TR_SAMPLER_RAYLEIGH] = {tr_sample_rayleigh, TR_FLOAT_DTYPES, .parameters = 1},
    [TR_SAMPLER_TRIANGULAR] = {tr_sample_triangular, TR_FLOAT_DTYPES, .parameters = 3},
    [TR_SAMPLER_TRUNCATED_NORMAL] = {tr_sample_truncated_normal, TR_FLOAT_DTYPES, .parameters = 2},
    [TR_SAMPLER_WALD] = {tr_sample_wald, TR_FLOAT_DTYPES, .parameters = 1},
    [TR_SAMPLER_WEIBULL_MIN] = {tr_sample_weibull_min, TR_FLOAT_DTYPES, .parameters = 2},

    // Rejection and structured samplers.
    [TR_SAMPLER_GAMMA] = {tr_sample_gamma_family, TR_FLOAT_DTYPES, .parameters = 1},
    [TR_SAMPLER_LOGGAMMA] = {tr_sample_gamma_family, TR_FLOAT_DTYPES, .parameters = 1},
    [TR_SAMPLER_BETA] = {tr_sample_gamma_family, TR_FLOAT_DTYPES, .parameters = 2},
    [TR_SAMPLER_CHISQUARE] = {tr_sample_gamma_family, TR_FLOAT_DTYPES, .parameters = 1},
    [TR_SAMPLER_F] = {tr_sample_gamma_family, TR_FLOAT_DTYPES, .parameters = 2},
    [TR_SAMPLER_T] = {tr_sample_gamma_family, TR_FLOAT_DTYPES, .parameters = 1},
    [TR_SAMPLER_GENERALIZED_NORMAL] = {tr_sample_gamma_family, TR_FLOAT_DTYPES, .parameters = 1},
    [TR_SAMPLER_DIRICHLET] = {tr_sample_dirichlet, TR_FLOAT_DTYPES, .parameters = 1, .gives_vectors = true},
    [TR_SAMPLER_BALL] = {tr_sample_ball, TR_FLOAT_DTYPES, .parameters = 1, .gives_vectors = true},
    [TR_SAMPLER_MULTIVARIATE_NORMAL] = {tr_sample_multivariate_normal, TR_FLOAT_DTYPES, .parameters = 2,
                                        .gives_vectors = true},
    [TR_SAMPLER_ORTHOGONAL] = {tr_sample_orthogonal, TR_FLOAT_DTYPES | TR_COMPLEX_DTYPES,
                               .gives_vectors = true},
    [TR_SAMPLER_POISSON] = {tr_sample_counts, TR_INTEGER_DTYPES, .parameters = 1, .is_whole = true},
    [TR_SAMPLER_SEPARATE_POISSON] = {tr_sample_separate_counts, TR_INTEGER_DTYPES, .parameters = 1},
    [TR_SAMPLER_PERMUTATION] = {tr_sample_permutation, TR_INDEX_DTYPES, .is_whole = true},
    [TR_SAMPLER_BINOMIAL] = {tr_sample_counts, TR_FLOAT_DTYPES, .parameters = 2, .is_whole = true},
    [TR_SAMPLER_SEPARATE_BINOMIAL] = {tr_sample_separate_counts, TR_FLOAT_DTYPES, .parameters = 2},
    [TR_SAMPLER_MULTINOMIAL] = {tr_sample_multinomial, TR_FLOAT_DTYPES | TR_INTEGER_DTYPES, .parameters = 2,
                                .is_whole = true},
    [TR_SAMPLER_CHOICE] = {tr_sample_weighted_choice, TR_INDEX_DTYPES, .parameters = 1},
    [TR_SAMPLER_DISTINCT_CHOICE] = {tr_sample_top_categories, TR_INDEX_DTYPES, .parameters = 1,
                                    .is_whole = true},
    [TR_SAMPLER_CATEGORICAL] = {tr_sample_categorical, TR_INDEX_DTYPES, .parameters = 1},
    [TR_SAMPLER_DISTINCT_CATEGORICAL] = {tr_sample_top_categories, TR_INDEX_DTYPES, .parameters = 1,
                                         .is_whole = true},
};
