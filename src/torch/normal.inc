static void REAL(rescale)(scale by, real *x, size_t count) {
  if (by.mean == 0 && by.std == 1) return;
  // A layer's initial weights need no sum, which is slow to fuse.
  if (by.mean == 0 && (real)by.std > 0) {
    TR_EACH_VECTOR (i, count) VECTOR(x + i) *= (real)by.std;
    return;
  }
  real means[TR_LANES], stds[TR_LANES];
  TR_EACH_VECTOR (i, count) {
    VECTOR(means + i) = (real)by.mean;
    VECTOR(stds + i) = (real)by.std;
  }
  REAL(tr_fma)(x, stds, means, x, count);
}

static void REAL(draw_blocks)(const tr_job *job, real *out, size_t count) {
  for (size_t done = 0; done < count; done += TR_LANES) {
    const size_t length = TR_MIN(count - done, TR_LANES);
    REAL(blocks)(tr_torch_twister(job), out + done, length);
    REAL(rescale)(scale_of(job), out + done, length);
    REAL(tr_round_if_half)(job->dtype, out + done, length);
  }
}

static void REAL(draw_many)(const tr_job *job, void *result, size_t count) {
  real *out = result;
  const size_t over = count % BLOCK;
  REAL(draw_blocks)(job, out, count - over);
  if (over == 0) return;
  // Only the wider dtypes draw uniforms for the values left over, and then drop them.
  if (job->dtype >= TR_FLOAT32) REAL(tr_torch_units)(tr_torch_twister(job), out + count - over, over);
  REAL(draw_blocks)(job, out + count - BLOCK, BLOCK);
}

// As a tensor of the result's dtype.
static void REAL(read_parameter)(const tr_job *job, size_t which, const tr_positions *at, real *out) {
  double given[TR_LANES];
  tr_parameter_values(job, which, at, sizeof *given, given);
  for (size_t i = 0; i < at->count; i++) out[i] = (real)given[i];
  REAL(tr_round_if_half)(job->dtype, out, at->count);
}

static void REAL(apply_arrays)(const tr_draws *draws, void *out) {
  const tr_job *job = draws->job;
  for (uint32_t done = 0, count; (count = TR_MIN((uint32_t)draws->at.count - done, TR_LANES)) > 0;
       done += count) {
    const uint64_t first = *draws->at.first + done;
    const tr_positions at = tr_one_run(&first, &count, draws->at.total);
    real *x = (real *)out + done, values[TR_LANES];
    if (is_array(job, STD)) {
      REAL(read_parameter)(job, STD, &at, values);
      TR_EACH_VECTOR (i, count) VECTOR(x + i) *= VECTOR(values + i);
      REAL(tr_round_if_half)(job->dtype, x, count);
    }
    REAL(read_parameter)(job, MEAN, &at, values);
    TR_EACH_VECTOR (i, count) VECTOR(x + i) += VECTOR(values + i);
    REAL(tr_round_if_half)(job->dtype, x, count);
  }
}
