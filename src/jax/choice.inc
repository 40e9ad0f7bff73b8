// Rounding can make the sums rise across an item of weight 0. This gives the nearest item that has weight.
static uint32_t REAL(nearest_possible)(const real *cumulative, uint32_t categories, uint32_t item) {
  for (uint32_t step = 0;; step++) {
    if (step <= item && cumulative[item - step] > 0) return item - step;
    if (step < categories - item && cumulative[item + step] > 0) return item + step;
  }
}

// JAX's own bisection, probe for probe, since rounding can leave cumulative weights out of order. All draws
// take each step together, so that their loads overlap.
static void REAL(choice)(const tr_draws *draws, void *out) {
  const real *cumulative = draws->job->parameters[0].data;
  const uint32_t categories = draws->job->settings[CATEGORIES];
  const size_t count = draws->at.count;
  real targets[TR_ROW];
  word lows[TR_ROW], highs[TR_ROW];
  REAL(tr_uniform)(draws->keys, &draws->at, targets);
  // So few weights were summed in order, and it is quicker to count those below the target.
  const uint32_t counted = categories <= FEW_WEIGHTS ? categories : 0;
  TR_EACH_VECTOR (i, count) {
    const reals target = TR_ABS(cumulative[categories - 1]) * (1 - VECTOR(targets + i));
    words high = categories;
    for (uint32_t c = 0; c < counted; c++) high += (words)(target <= TR_ABS(cumulative[c]));
    VECTOR(targets + i) = target;
    WORDS(store)(lows + i, 0);
    WORDS(store)(highs + i, high);
  }
  for (uint32_t steps = categories - counted; steps > 0; steps /= 2) {
    TR_EACH_VECTOR (i, count) {
      const words low = WORDS(load)(lows + i), high = WORDS(load)(highs + i), middle = (low + high) >> 1;
      reals probe;
      TR_REPEAT (lane, LANES) probe[lane] = cumulative[middle[lane]];
      const mask is_left = VECTOR(targets + i) <= TR_ABS(probe);
      WORDS(store)(lows + i, WORDS(select)(is_left, low, middle));
      WORDS(store)(highs + i, WORDS(select)(is_left, middle, high));
    }
  }
  for (size_t i = 0; i < count && draws->job->settings[CAN_PICK_ZEROS]; i++) {
    if (cumulative[highs[i]] <= 0)
      highs[i] = REAL(nearest_possible)(cumulative, categories, (uint32_t)highs[i]);
  }
  const tr_dtype dtype = draws->job->dtype;
  for (size_t i = 0; i < count; i++) tr_set_index(dtype, out, i, (uint32_t)highs[i]);
}
