// Every sampler that tr_sample can run.
#include "sample/raw.h"
#include "sample/uniform.h"

const tr_sampler_info TR_SAMPLERS[TR_SAMPLER_COUNT] = {
    [TR_SAMPLER_KEY] = {tr_sample_key, TR_DTYPE_BIT(TR_UINT32), .gives_vectors = true},
    [TR_SAMPLER_SPLIT] = {tr_sample_split, TR_DTYPE_BIT(TR_UINT32), .gives_vectors = true},
    [TR_SAMPLER_FOLD_IN] = {tr_sample_fold_in, TR_DTYPE_BIT(TR_UINT32), .parameters = 1,
                            .gives_vectors = true},

    // Direct transforms.
    [TR_SAMPLER_BITS] = {tr_sample_bits, TR_UNSIGNED_DTYPES, .parameters = 0},
    [TR_SAMPLER_UNIFORM] = {tr_sample_uniform, TR_FLOAT_DTYPES, .parameters = 0},
    [TR_SAMPLER_NORMAL] = {tr_sample_normal, TR_FLOAT_DTYPES, .parameters = 0},

    // Rejection and structured samplers.
};
