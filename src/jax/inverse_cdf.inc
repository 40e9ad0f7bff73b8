// The samplers of inverse_cdf.c for one width. Each keeps the order of operations that XLA compiles JAX's to.

static const real REAL(TINY) = BY_WIDTH(FLT_MIN, DBL_MIN), REAL(EPSILON) = BY_WIDTH(FLT_EPSILON, DBL_EPSILON);

static void REAL(negate)(const tr_positions *at, real *x) {
  TR_EACH_VECTOR (i, at->count) VECTOR(x + i) = -VECTOR(x + i);
}

static void REAL(minus_log)(const tr_positions *at, real *x) {
  REAL(tr_log)(x, x, at->count);
  REAL(negate)(at, x);
}

static void REAL(minus_log_of_complement)(const tr_positions *at, real *x) {
  REAL(negate)(at, x);
  REAL(tr_log1p)(x, x, at->count);
  REAL(negate)(at, x);
}

static void REAL(positive_uniform)(const tr_keys *keys, const tr_positions *at, real *out) {
  REAL(tr_uniform)(keys, at, out);
  TR_EACH_VECTOR (i, at->count) VECTOR(out + i) += REAL(TINY);
}

static void REAL(scale_by)(const tr_draws *draws, size_t which, real *x) {
  real scale[TR_ROW];
  REAL(tr_parameter)(draws, which, scale);
  TR_EACH_VECTOR (i, draws->at.count) VECTOR(x + i) *= VECTOR(scale + i);
}

void REAL(tr_exponential)(const tr_keys *keys, const tr_positions *at, real *out) {
  REAL(tr_uniform)(keys, at, out);
  REAL(minus_log_of_complement)(at, out);
}

// The exponential behind a gumbel of mode 'high': a second uniform refines the small values of the first.
static void REAL(fine_exponential)(const tr_keys *keys, const tr_positions *at, real *out) {
  const tr_positions first = tr_along_first_axis(*at, 2, 0), second = tr_along_first_axis(*at, 2, 1);
  real fine[TR_ROW];
  REAL(tr_uniform)(keys, &first, out);
  REAL(tr_uniform)(keys, &second, fine);
  TR_EACH_VECTOR (i, at->count) {
    const reals coarse = VECTOR(out + i);
    VECTOR(out + i) =
        REALS(select)(coarse >= (real)0.5, coarse, coarse + REAL(EPSILON) * VECTOR(fine + i) + REAL(TINY));
  }
  REAL(minus_log_of_complement)(at, out);
}

void REAL(tr_gumbel)(const tr_keys *keys, const tr_positions *at, tr_mode mode, real *out) {
  if (mode == TR_MODE_LOW) {
    REAL(positive_uniform)(keys, at, out);
    REAL(minus_log)(at, out);
  } else if (mode == TR_MODE_HIGHEST && BY_WIDTH(true, false)) {
    finest_exponential(keys, at, (float *)out);
  } else {
    REAL(fine_exponential)(keys, at, out);
  }
  REAL(minus_log)(at, out);
}

static void REAL(exponential)(const tr_draws *draws, real *out) {
  REAL(tr_exponential)(draws->keys, &draws->at, out);
}

static void REAL(gumbel)(const tr_draws *draws, real *out) {
  REAL(tr_gumbel)(draws->keys, &draws->at, draws->job->settings[0], out);
}

static void REAL(cauchy)(const tr_draws *draws, real *out) {
  REAL(tr_uniform)(draws->keys, &draws->at, out);
  TR_EACH_VECTOR (i, draws->at.count) {
    // u (1 - epsilon) + epsilon rounded once, since only the last sum is inexact.
    const reals u = VECTOR(out + i) + (1 - VECTOR(out + i)) * REAL(EPSILON);
    VECTOR(out + i) = (u - (real)0.5) * (real)TR_PI;
  }
  REAL(tr_tan)(out, out, draws->at.count);
}

static void REAL(laplace)(const tr_draws *draws, real *out) {
  real u[TR_ROW];
  REAL(tr_signed_uniform)(draws->keys, &draws->at, u);
  TR_EACH_VECTOR (i, draws->at.count) VECTOR(out + i) = -TR_ABS(VECTOR(u + i));
  REAL(tr_log1p)(out, out, draws->at.count);
  TR_EACH_VECTOR (i, draws->at.count)
    VECTOR(out + i) = REALS(select)(VECTOR(u + i) < 0, -VECTOR(out + i), VECTOR(out + i));
}

static void REAL(logistic)(const tr_draws *draws, real *out) {
  real u[TR_ROW];
  REAL(positive_uniform)(draws->keys, &draws->at, u);
  REAL(tr_log)(u, out, draws->at.count);
  REAL(minus_log_of_complement)(&draws->at, u);
  TR_EACH_VECTOR (i, draws->at.count) VECTOR(out + i) += VECTOR(u + i);
}

static void REAL(pareto)(const tr_draws *draws, real *out) {
  real b[TR_ROW];
  REAL(tr_parameter)(draws, 0, b);
  REAL(exponential)(draws, out);
  REAL(tr_divide)(draws, 0, out, b);
  REAL(tr_exp)(out, out, draws->at.count);
}

static void REAL(rayleigh)(const tr_draws *draws, real *out) {
  REAL(tr_uniform)(draws->keys, &draws->at, out);
  // At 0, JAX gives infinity.
  TR_EACH_VECTOR (i, draws->at.count) VECTOR(out + i) = REALS(at_least)(VECTOR(out + i), REAL(EPSILON));
  REAL(tr_log)(out, out, draws->at.count);
  TR_EACH_VECTOR (i, draws->at.count) VECTOR(out + i) = REALS(sqrt)(-2 * VECTOR(out + i));
  REAL(scale_by)(draws, 0, out);
}

static void REAL(triangular)(const tr_draws *draws, real *out) {
  const bool is_unbiased = tr_removes_bias(draws->job);
  real corners[3][TR_ROW];
  for (size_t which = 0; which < 3; which++) REAL(tr_parameter)(draws, which, corners[which]);
  REAL(tr_uniform)(draws->keys, &draws->at, out);
  TR_EACH_VECTOR (i, draws->at.count) {
    const reals left = VECTOR(corners[0] + i), mode = VECTOR(corners[1] + i), right = VECTOR(corners[2] + i);
    const reals u = VECTOR(out + i), width = right - left;
    reals root;
    mask is_rising;
    if (is_unbiased) {
      const reals rise = (mode - left) / REALS(select)(width > 0, width, 1);
      is_rising = u < rise;
      root = width * REALS(sqrt)(REALS(select)(is_rising, u * rise, (1 - u) * (1 - rise)));
    } else {
      is_rising = u < (mode - left) * (1 / width);
      const reals area =
          REALS(select)(is_rising, u * width * (mode - left), (1 - u) * width * (right - mode));
      root = REALS(sqrt)(REALS(flushed)(area));
    }
    const reals x = REALS(select)(is_rising, left + root, right - root);
    VECTOR(out + i) = REALS(at_most)(REALS(at_least)(x, left), right);
  }
}

// Where the power alone overflowed or underflowed, takes the scale into it by logarithms.
static void REAL(mend_weibull)(const tr_draws *draws, const tr_positions *at, const real *power, real *out) {
  const size_t count = at->count;
  real scale[TR_ROW], logs[TR_ROW];
  REAL(tr_parameter)(draws, 0, scale);
  REAL(tr_log)(scale, scale, count);
  REAL(tr_exponential)(draws->keys, at, logs);
  REAL(tr_log)(logs, logs, count);
  TR_EACH_VECTOR (i, count) {
    const reals sum = VECTOR(scale + i) + VECTOR(logs + i) * VECTOR(power + i);
    VECTOR(logs + i) = REALS(select)(sum >= -INFINITY, sum, -INFINITY);
  }
  REAL(tr_exp)(logs, logs, count);
  REAL(tr_mend_positive)(logs, out, count);
}

static void REAL(weibull_min)(const tr_draws *draws, real *out) {
  tr_positions at = draws->at;
  if (draws->job->settings[0]) {
    at.total = 1;
    at.scale = at.offset = 0;
  }
  real power[TR_ROW];
  REAL(tr_parameter)(draws, 1, power);
  TR_EACH_VECTOR (i, at.count) VECTOR(power + i) = 1 / VECTOR(power + i);
  REAL(tr_exponential)(draws->keys, &at, out);
  REAL(tr_pow)(out, power, out, at.count);
  REAL(scale_by)(draws, 0, out);
  if (!REAL(tr_are_positive)(out, at.count)) REAL(mend_weibull)(draws, &at, power, out);
}
