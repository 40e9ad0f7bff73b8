// What permutation and choice do with the indices that they draw.
#pragma once

#include "tilerand.h"

// numpy.take along the middle axis of a source of `outer` x `length` x `inner_bytes`, for each of `batch`
// lists of `count` int32 or int64 indices, which must lie in range. The results are stacked.
TR_API void tr_take(const void *source, uint32_t outer, uint32_t length, size_t inner_bytes,
                    const uint32_t *indices, tr_dtype index_dtype, uint32_t batch, uint32_t count, void *out);
