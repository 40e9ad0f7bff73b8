// The samplers of categorical.c for one width.

static void REAL(categorical)(const tr_draws *draws, void *out) {
  const tr_job *job = draws->job;
  const uint32_t categories = job->settings[CATEGORIES];
  const tr_lines lines = lines_of(job);
  uint64_t noise_stride = 1;
  for (uint32_t back = job->settings[LATER_AXES]; back > 0; back--) {
    noise_stride *= job->axes[job->rank - back].length;
  }
  tr_row elements;
  tr_parameter_indices(job, 0, &draws->at, elements);

  // A draw's categories may run over several chunks.
  size_t draw = 0;
  uint32_t category = 0, best = 0;
  reals best_score = -INFINITY;
  tr_components walk;
  for (tr_components_start(&walk, draws->keys, &draws->at, categories, noise_stride);
       tr_components_next(&walk);) {
    real noises[TR_ROW];
    REAL(tr_gumbel)(walk.keys, &walk.at, job->settings[MODE], noises);
    for (const real *noise = noises, *end = noises + walk.at.count; noise < end;) {
      const real *logits = (const real *)job->parameters[0].data + tr_line_start(lines, elements[draw]);
      for (const uint32_t stop = TR_MIN(categories, category + (size_t)(end - noise)); category < stop;) {
        // Most of a long line cannot beat the best so far, and is passed over a vector at a time.
        while (category >= SHORT_LINE && lines.stride == 1 && category + LANES < stop &&
               !MASK(set_lanes)(VECTOR(noise) + VECTOR(logits + category) > best_score)) {
          noise += LANES;
          category += LANES;
        }
        for (const uint32_t pause = TR_MIN(stop, category + SHORT_LINE); category < pause; category++) {
          const real score = *noise++ + logits[category * lines.stride];
          // No branch: which score wins is random.
          best += (category - best) * (score > best_score.x);
          best_score = REALS(at_least)(best_score, score);
        }
      }
      if (category < categories) break;
      tr_set_index(job->dtype, out, draw++, best);
      category = best = 0;
      best_score = -INFINITY;
    }
  }
}

// Every logit, or logarithm of a weight, plus its noise. `all` describes the logits' array.
static void REAL(score_all)(const tr_draws *all, bool are_weights, void *out) {
  const tr_job *job = all->job;
  real *scores = out;
  __builtin_memcpy(scores, job->parameters[0].data, (size_t)all->at.total * sizeof(real));
  if (are_weights) REAL(tr_log)(scores, scores, (size_t)all->at.total);
  tr_chunk part;
  for (size_t first = 0; tr_find_chunk(&part, all, first); first += TR_LANES) {
    real noise[TR_ROW];
    REAL(tr_gumbel)(all->keys, &part.draws.at, job->settings[MODE], noise);
    TR_EACH_VECTOR (i, part.draws.at.count) VECTOR(scores + first + i) += VECTOR(noise + i);
  }
}
