// One attempt at a large count, for one width. The names of the hat's numbers are Hörmann's.

typedef struct {
  reals a, b, c, alpha, v_r;
} REAL(hat);

TR_INLINE REAL(hat) REAL(poisson_hat)(reals rate) {
  const reals root = REALS(sqrt)(rate);
  const reals b = REALS(multiply_add)(root, (real)2.53, (real)0.931);
  const reals alpha =
      (real)1.1328 / BY_WIDTH(tr_fused(TR_IMITATED, root, 2.53F, 0.931F - 3.4F), (b - 3.4)) + (real)1.1239;
  const reals v_r = (real)0.9277 - (real)3.6224 / (b - 2);
  return (REAL(hat)){REALS(multiply_add)(b, (real)0.02483, (real)-0.059), b, rate, alpha, v_r};
}

TR_INLINE REAL(hat) REAL(binomial_hat)(reals n, reals q) {
  const reals deviation = REALS(sqrt)(n * q * (1 - q));
  const reals b = REALS(multiply_add)(deviation, (real)2.53, (real)1.15);
  const reals a = REALS(multiply_add)(q, (real)0.01, REALS(multiply_add)(b, (real)0.0248, (real)-0.0873));
  const reals alpha = ((real)5.1 / b + (real)2.83) * deviation;
  return (REAL(hat)){a, b, REALS(multiply_add)(n, q, (real)0.5), alpha, (real)0.92 - (real)4.2 / b};
}

// What Stirling's formula misses of log k!. From 10 on, JAX takes the series' value at 9.
TR_NOINLINE static reals REAL(stirling_tail)(bool is_tensorflow, reals k) {
  (void)is_tensorflow;
  reals tails = (real)STIRLING_TAILS[10];
  mask is_listed = k < 10;
  if (BY_WIDTH(false, is_tensorflow)) {
    const reals inverse = 1 / (k + 1), square = inverse * inverse;
    tails = ((real)(1.0 / 12) - ((real)(1.0 / 360) - square * (real)(1.0 / 1260)) * square) * inverse;
    is_listed = k <= 9;
  }
  for (uint32_t low = MASK(set_lanes)((k >= 0) & is_listed); low; low &= low - 1) {
    tails[__builtin_ctz(low)] = (real)STIRLING_TAILS[(int)k[__builtin_ctz(low)]];
  }
  return tails;
}

// log(P(k) / P(mode)).
static void REAL(binomial_bound)(bool is_tensorflow, const real *ks, const real *ns, const real *qs,
                                 real *out, size_t count) {
  real logs[3][TR_ROW];
  for (size_t i = 0; i < count; i += LANES) {
    const reals k = VECTOR(ks + i), n = VECTOR(ns + i), q = VECTOR(qs + i);
    const reals mode = TR_FLOOR((n + 1) * q), odds = q / (1 - q);
    VECTOR(logs[0] + i) = (mode + 1) / (odds * (n - mode + 1));
    VECTOR(logs[1] + i) = (n - mode + 1) / (n - k + 1);
    VECTOR(logs[2] + i) = odds * (n - k + 1) / (k + 1);
  }
  for (size_t term = 0; term < 3; term++) REAL(tr_log)(logs[term], logs[term], count);
  for (size_t i = 0; i < count; i += LANES) {
    const reals k = VECTOR(ks + i), n = VECTOR(ns + i);
    const reals mode = TR_FLOOR((n + 1) * VECTOR(qs + i));
    reals sum = REALS(multiply_add)(n + 1, VECTOR(logs[1] + i), (mode + (real)0.5) * VECTOR(logs[0] + i));
    sum = REALS(multiply_add)(k + (real)0.5, VECTOR(logs[2] + i), sum);
    sum = sum + REAL(stirling_tail)(is_tensorflow, mode) + REAL(stirling_tail)(is_tensorflow, n - mode);
    VECTOR(out + i) = sum - REAL(stirling_tail)(is_tensorflow, k) - REAL(stirling_tail)(is_tensorflow, n - k);
  }
}

void REAL(tr_try_counts)(const tr_count_law *law, real *n, real *q, real *u, real *v, size_t count) {
  const bool poisson = law->is_poisson, has_one_law = law->is_constant;
  REAL(hat) hat;
  tr_lane_list doubtful;
  doubtful.count = 0;
  for (size_t i = 0; i < count; i += LANES) {
    const reals most = VECTOR(n + i);
    if (i == 0 || !has_one_law)
      hat = poisson ? REAL(poisson_hat)(most) : REAL(binomial_hat)(most, VECTOR(q + i));
    const reals centred = VECTOR(u + i) - (real)0.5, height = VECTOR(v + i);
    const reals us = (real)0.5 - TR_ABS(centred);
    const reals k =
        TR_FLOOR(REALS(multiply_add)(2 * hat.a / us + hat.b, centred, hat.c) + (poisson ? (real)0.43 : 0));
    const mask is_sure = (us >= (real)0.07) & (height <= hat.v_r);
    const mask is_out = (k < 0) | (poisson ? (us < (real)0.013) & (height > us) : k > most);
    VECTOR(u + i) = REALS(select)(is_out, -1, k);
    VECTOR(v + i) = height * hat.alpha / (hat.a / (us * us) + hat.b);
    tr_list_append(&doubtful, i, MASK(set_lanes)(~(is_sure | is_out)));
  }
  if (!tr_list_close(&doubtful, count)) return;

  real k[TR_ROW], bound[TR_ROW];
  tr_gather(u, sizeof(real), &doubtful, k);
  tr_gather(v, sizeof(real), &doubtful, v);
  if (!has_one_law) {
    tr_gather(n, sizeof(real), &doubtful, n);
    if (!poisson) tr_gather(q, sizeof(real), &doubtful, q);
  }
  REAL(tr_log)(v, v, doubtful.count);
  if (BY_WIDTH(false, law->is_unbiased)) {
    (poisson ? unbiased_poisson_bound : unbiased_binomial_bound)((double *)k, (double *)n, (double *)q,
                                                                 (double *)bound, doubtful.count);
  } else if (poisson) {
    REAL(poisson_bound)(k, n, bound, doubtful.count);
  } else {
    REAL(binomial_bound)(law->is_tensorflow, k, n, q, bound, doubtful.count);
  }
  for (size_t i = 0; i < doubtful.count; i += LANES) {
    VECTOR(k + i) = REALS(select)(VECTOR(v + i) <= VECTOR(bound + i), VECTOR(k + i), -1);
  }
  tr_scatter(k, sizeof(real), &doubtful, u);
}
