// Each level keeps the sum so far within its block, and the cumulative total of the blocks before that one.
static void REAL(accumulate)(void *values, size_t count) {
  real *weights = values, within[LEVELS] = {0}, before[LEVELS] = {0}, last = 0;
  bool has_zeros = false, rises_at_zero = false;
  for (size_t first = 0; first < count; first += BLOCK) {
    real sum = 0;
    for (size_t i = first, end = TR_MIN(first + BLOCK, count); i < end; i++) {
      const real weight = weights[i], total = (sum += weight) + before[0];
      weights[i] = total;
      if (!(weight > 0)) {
        weights[i] = weight == 0 ? -total : NAN;
        has_zeros = true;
        rises_at_zero |= total > last;
      }
      last = total;
    }
    within[0] = sum;
    for (size_t level = 0, done = first + BLOCK; done % BLOCK == 0; level++, done /= BLOCK) {
      within[level + 1] += within[level];
      within[level] = 0;
      before[level] = within[level + 1] + before[level + 1];
    }
  }
  for (size_t i = 0; i < count && has_zeros && !rises_at_zero; i++)
    weights[i] = BY_WIDTH(fabsf, fabs)(weights[i]);
}
