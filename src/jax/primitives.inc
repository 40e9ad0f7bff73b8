// The primitives of one width.

// The top bits become the fraction of a number in [1, 2).
void REAL(tr_uniform)(const tr_keys *keys, const tr_positions *at, real *out) {
  tr_random_bits(keys, at, 8 * sizeof(real), out);
  for (real *x = out, *end = out + at->count; x < end; x += (size_t)4 * LANES) {
    TR_REPEAT (v, 4) {
      VECTOR(x + v * LANES) = (reals)((words)VECTOR(x + v * LANES) >> BY_WIDTH(9, 12) | (words)(reals)1) - 1;
    }
  }
}

void REAL(tr_signed_uniform)(const tr_keys *keys, const tr_positions *at, real *out) {
  REAL(tr_uniform)(keys, at, out);
  TR_EACH_VECTOR (i, at->count)
    VECTOR(out + i) = 2 * VECTOR(out + i) + (BY_WIDTH(FLT_EPSILON, DBL_EPSILON) / 2 - 1);
}

// sqrt(2) erfinv(u), for the u of tr_signed_uniform.
void REAL(tr_normal)(const tr_keys *keys, const tr_positions *at, real *out) {
  tr_random_bits(keys, at, 8 * sizeof(real), out);
  const size_t count = at->count;
  for (size_t i = 0; i < count; i += LANES) {
    const reals two_to_four = (reals)((words)VECTOR(out + i) >> BY_WIDTH(9, 12) | (words)(reals)2);
    VECTOR(out + i) = (two_to_four - 3) + BY_WIDTH(FLT_EPSILON, DBL_EPSILON) / 2;
  }
  REAL(tr_erfinv)(out, out, count);
  for (size_t i = 0; i < count; i += LANES) VECTOR(out + i) *= (real)TR_SQRT_TWO;
}

void REAL(tr_stretch_uniform)(real *u, real *low, real *high, bool are_constant, size_t count) {
  const real first_low = low[0], first_high = high[0];
  if (are_constant && REAL(stretch_quickly)(u, first_low, first_high - first_low, count)) return;
  real *span = high;
  TR_EACH_VECTOR (i, count) {
    const reals from = REALS(flushed)(are_constant ? first_low : VECTOR(low + i));
    const reals to = REALS(flushed)(are_constant ? first_high : VECTOR(high + i));
    VECTOR(low + i) = from;
    VECTOR(span + i) = REALS(flushed)(to - from);
  }
  REAL(tr_fma)(u, span, low, u, count);
  TR_EACH_VECTOR (i, count) {
    VECTOR(u + i) = REALS(at_least)(REALS(flushed)(VECTOR(u + i)), VECTOR(low + i));
  }
}

void REAL(tr_apply_random_signs)(const tr_keys *keys, const tr_positions *at, bool x64, real *values) {
  tr_row signs;
  tr_random_signs(keys, at, x64, signs);
  TR_EACH_VECTOR (i, at->count) {
    const i32x4 is_negative = load_i32x4(signs + i) < 0;
    VECTOR(values + i) =
        REALS(select)((mask)BY_WIDTH(is_negative, is_negative.xxyy), -VECTOR(values + i), VECTOR(values + i));
  }
}

void REAL(tr_parameter)(const tr_draws *draws, size_t which, real *out) {
  if (BY_WIDTH(true, draws->job->parameter_dtype != TR_FLOAT32)) {
    tr_parameter_values(draws->job, which, &draws->at, sizeof(real), out);
    return;
  }
  float singles[TR_ROW];
  tr_parameter_f32(draws, which, singles);
  for (size_t i = 0; i < draws->at.count; i += 4) store_widened((double *)out + i, load_f32x4(singles + i));
}

void REAL(tr_divide)(const tr_draws *draws, size_t which, real *x, const real *divisors) {
  const tr_shape *shape = &draws->job->parameters[which].shape;
  if (draws->job->fits_box ? shape->rank > 0 : tr_shape_size(shape) == draws->at.total) {
    TR_EACH_VECTOR (i, draws->at.count) VECTOR(x + i) /= VECTOR(divisors + i);
  } else {
    TR_EACH_VECTOR (i, draws->at.count) VECTOR(x + i) *= 1 / VECTOR(divisors + i);
  }
}

TR_INLINE mask REAL(is_positive)(reals x) {
  return (x > 0) & (x <= BY_WIDTH(FLT_MAX, DBL_MAX));
}

bool REAL(tr_are_positive)(const real *x, size_t count) {
  mask all = -1;
  TR_EACH_VECTOR (i, count) all &= REAL(is_positive)(VECTOR(x + i));
  return !MASK(set_lanes)(~all);
}

void REAL(tr_mend_positive)(const real *spare, real *x, size_t count) {
  TR_EACH_VECTOR (i, count)
    VECTOR(x + i) = REALS(select)(REAL(is_positive)(VECTOR(x + i)), VECTOR(x + i), VECTOR(spare + i));
}
