// erfinv for one width; see erfinv.c.

static void REAL(erfinv_block)(const arithmetic *with, const real *x, real *out, size_t count) {
  real centred[TR_MATH_BLOCK], factors[TR_MATH_BLOCK];
  TR_EACH_VECTOR (i, count) VECTOR(centred + i) = -VECTOR(x + i) * VECTOR(x + i);
  REAL(centred_log)(with, centred, count);

  tr_lane_list tails;
  size_t noted = 0;
  TR_EACH_VECTOR (i, count)
    noted = tr_note_lanes(&tails, noted, i, MASK(set_lanes)(VECTOR(centred + i) <= -REAL(CENTRE)));
  REAL(central_factors)(with, centred, factors, count);
  tails.count = noted;
  if (noted > 0 && tr_list_close(&tails, count)) {
    real *w = centred, redone[TR_MATH_BLOCK];
    tr_gather(centred, sizeof(real), &tails, w);
    // In the tails, centring lost nothing.
    TR_EACH_VECTOR (i, tails.count) VECTOR(w + i) = REAL(CENTRE) - VECTOR(w + i);
    REAL(tail_factors)(with, w, redone, tails.count);
    for (size_t i = 0; i < tails.count; i++) factors[tails.lane[i]] = w[i] == INFINITY ? INFINITY : redone[i];
  }
  TR_EACH_VECTOR (i, count) VECTOR(out + i) = VECTOR(factors + i) * VECTOR(x + i);
}

static void REAL(erfinv)(const arithmetic *with, const real *x, real *out, size_t count) {
  TR_EACH_BLOCK (i, length, count) REAL(erfinv_block)(with, x + i, out + i, length);
}
