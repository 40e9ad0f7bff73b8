// The rounds of rejection that large means take.

// One round, given the keys of u and v. Those draws that it rejects stay in `left`; returns whether there are
// any.
static bool REAL(try_round)(const tr_job *job, const chunk_laws *laws, const tr_keys keys[2], unsettled *left,
                            void *out) {
  const size_t count = left->places.count;
  real n[TR_ROW], q[TR_ROW], u[TR_ROW], v[TR_ROW];
  REAL(tr_uniform)(&keys[0], &left->at, u);
  REAL(tr_uniform)(&keys[1], &left->at, v);
  tr_gather(laws->tried_n.REAL(as), sizeof(real), &left->places, n);
  tr_gather(laws->tried_q.REAL(as), sizeof(real), &left->places, q);
  REAL(tr_try_counts)
  (&(tr_count_law){.is_poisson = IS_POISSON(job), .is_constant = tr_has_one_law(job)}, n, q, u, v, count);
  tr_scatter(u, sizeof(real), &left->places, out);
  tr_lane_list rejected;
  rejected.count = 0;
  TR_EACH_VECTOR (i, count) tr_list_append(&rejected, i, MASK(set_lanes)(VECTOR(u + i) < 0));
  if (!tr_list_close(&rejected, count)) return false;
  tr_list_keep(&left->places, &rejected);
  keep_unsettled(left, &rejected);
  return true;
}
