// Each level keeps the sum so far within its block, and the cumulative total of the blocks before that one.
void REAL(tr_prefix_sums)(real *values, size_t count) {
  real within[LEVELS] = {0}, before[LEVELS] = {0};
  for (size_t i = 0; i < count; i++) {
    within[0] += values[i];
    values[i] = within[0] + before[0];
    for (size_t level = 0, done = i + 1; done % BLOCK == 0; level++, done /= BLOCK) {
      within[level + 1] += within[level];
      within[level] = 0;
      before[level] = within[level + 1] + before[level + 1];
    }
  }
}

// XLA adds from left to right even here, so within a block each sum starts afresh.
void REAL(tr_suffix_sums)(real *values, size_t count) {
  real blocks[LEVELS + 1][BLOCK] = {{0}}, after[LEVELS + 1] = {0};
  for (size_t i = count; i-- > 0;) {
    real term = values[i];
    for (size_t level = 0, index = i;; level++, index /= BLOCK) {
      real sum = 0;
      blocks[level][index % BLOCK] = term;
      for (size_t j = index % BLOCK; j < BLOCK; j++) sum += blocks[level][j];
      *(level == 0 ? &values[i] : &after[level - 1]) = sum + after[level];
      if (index % BLOCK != 0 || index == 0) break;
      term = sum;
    }
  }
}
