static void REAL(uniform_row)(const tr_job *job, const tr_positions *at, void *out) {
  real *x = out, from[TR_LANES], to[TR_LANES], widths[TR_LANES];
  const size_t count = at->count;
  tr_parameter_values(job, FROM, at, sizeof(real), from);
  tr_parameter_values(job, TO, at, sizeof(real), to);
  TR_EACH_VECTOR (i, count) VECTOR(widths + i) = VECTOR(to + i) - VECTOR(from + i);
  REAL(tr_torch_units)(tr_torch_twister(job), x, count);
  REAL(tr_fma)(x, widths, from, x, count);
  REAL(tr_round_if_half)(job->dtype, x, count);
  REAL(tr_round_if_half)(job->dtype, from, count);
  REAL(tr_round_if_half)(job->dtype, to, count);
  // What rounds up to the end goes round to the start.
  TR_EACH_VECTOR (i, count)
    VECTOR(x + i) = REALS(select)(VECTOR(x + i) == VECTOR(to + i), VECTOR(from + i), VECTOR(x + i));
}

static void REAL(bernoulli_row)(const tr_job *job, const tr_positions *at, void *out) {
  real *x = out, chances[TR_LANES];
  tr_parameter_values(job, 0, at, sizeof(real), chances);
  REAL(tr_round_if_half)(job->dtype, chances, at->count);
  REAL(tr_torch_units)(tr_torch_twister(job), x, at->count);
  TR_EACH_VECTOR (i, at->count) VECTOR(x + i) = REALS(select)(VECTOR(x + i) < VECTOR(chances + i), 1, 0);
}
