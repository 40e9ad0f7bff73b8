// The samplers of normal_family.c for one width. Each keeps the order of operations that XLA compiles JAX's
// to.

static void REAL(lognormal)(const tr_draws *draws, real *out) {
  real sigma[TR_ROW];
  REAL(tr_parameter)(draws, 0, sigma);
  REAL(tr_signed_uniform)(draws->keys, &draws->at, out);
  REAL(tr_erfinv)(out, out, draws->at.count);
  // XLA folds the normal's factor into a scalar sigma.
  const bool is_folded = tr_parameter_is_constant(draws->job, 0) && draws->at.total != 1;
  const real before = is_folded ? 1 : (real)TR_SQRT_TWO, after = is_folded ? (real)TR_SQRT_TWO : 1;
  TR_EACH_VECTOR (i, draws->at.count)
    VECTOR(out + i) = (VECTOR(out + i) * before) * (after * VECTOR(sigma + i));
  REAL(tr_exp)(out, out, draws->at.count);
}

static void REAL(maxwell)(const tr_draws *draws, real *out) {
  real axes[3][TR_ROW];
  for (size_t axis = 0; axis < 3; axis++) {
    const tr_positions at = tr_along_last_axis(draws->at, 3, axis);
    REAL(tr_normal)(draws->keys, &at, axes[axis]);
  }
  TR_EACH_VECTOR (i, draws->at.count) {
    const reals x = VECTOR(axes[0] + i), y = VECTOR(axes[1] + i), z = VECTOR(axes[2] + i);
    VECTOR(out + i) = REALS(sqrt)(x * x + z * z + y * y);
  }
}

static void REAL(double_sided_maxwell)(const tr_draws *draws, real *out) {
  tr_keys keys;
  tr_keys_split(draws->keys, 2, 0, &keys);
  REAL(maxwell)(&(tr_draws){draws->job, &keys, draws->at}, out);
  tr_keys_split(draws->keys, 2, 1, &keys);
  REAL(tr_apply_random_signs)(&keys, &draws->at, BY_WIDTH(draws->job->x64, true), out);
  real loc[TR_ROW], scale[TR_ROW];
  REAL(tr_parameter)(draws, 0, loc);
  REAL(tr_parameter)(draws, 1, scale);
  TR_EACH_VECTOR (i, draws->at.count) VECTOR(out + i) = VECTOR(out + i) * VECTOR(scale + i) + VECTOR(loc + i);
}
