// truncated_normal for one width, in the order of operations that XLA compiles JAX's to.

// The next number up, for anything below infinity.
TR_INLINE reals REAL(next_up)(reals x) {
  const mask bits = (mask)(x + 0);
  return (reals)(bits + ((bits < 0) | 1));
}

static void REAL(erf_of_bounds)(const real *bounds, real *out, size_t count) {
  TR_EACH_VECTOR (i, count) VECTOR(out + i) = VECTOR(bounds + i) * (1 / (real)TR_SQRT_TWO);
  REAL(tr_erf)(out, out, count);
}

// Redraws those whose interval lies in a tail.
static void REAL(redraw_tails)(const tr_draws *draws, real *out) {
  double tails[TR_ROW];
  draw_tails(draws, tails);
  for (size_t i = 0; i < draws->at.count; i++) out[i] = tails[i] != 0 ? (real)tails[i] : out[i];
}

static void REAL(truncated_normal)(const tr_draws *draws, real *out) {
  const bool are_constant = tr_parameters_are_constant(draws->job, 2);
  const size_t count = draws->at.count;
  real bounds[2][TR_ROW], erfs[2][TR_ROW];
  for (size_t which = 0; which < 2; which++) {
    REAL(tr_parameter)(draws, which, bounds[which]);
    const bool is_constant = tr_parameter_is_constant(draws->job, which);
    REAL(erf_of_bounds)(bounds[which], erfs[which], is_constant ? 1 : count);
    if (is_constant && !are_constant)
      TR_EACH_VECTOR (i, count) VECTOR(erfs[which] + i) = erfs[which][0];
  }
  REAL(tr_uniform)(draws->keys, &draws->at, out);
  REAL(tr_stretch_uniform)(out, erfs[0], erfs[1], are_constant, count);
  REAL(tr_erfinv)(out, out, count);
  // A uniform that rounds to 1 or -1 gives an infinity, which JAX clips to the bound, however remote that is.
  const real farthest = BY_WIDTH(5.419983F, 8.292361075813595);
  TR_EACH_VECTOR (i, count) {
    const reals x = VECTOR(out + i) * (real)TR_SQRT_TWO;
    const reals least = REALS(select)(VECTOR(bounds[0] + i) > -REMOTE, -INFINITY, -farthest);
    const reals most = REALS(select)(VECTOR(bounds[1] + i) < REMOTE, INFINITY, farthest);
    VECTOR(out + i) = REALS(at_most)(REALS(at_least)(x, least), most);
  }
  if (tr_removes_bias(draws->job)) REAL(redraw_tails)(draws, out);
  TR_EACH_VECTOR (i, count) {
    const reals least = REAL(next_up)(VECTOR(bounds[0] + i)), most = -REAL(next_up)(-VECTOR(bounds[1] + i));
    VECTOR(out + i) = REALS(at_most)(REALS(at_least)(VECTOR(out + i), least), most);
  }
}
