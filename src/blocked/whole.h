#pragma once

#include "sample/sampler.h"

// Serves a request whose sampler can only make a whole tile at a time.
tr_status tr_sample_whole_tiles(const tr_request *request, tr_sampler_kernel *kernel, size_t draw_bytes,
                                char *out);
