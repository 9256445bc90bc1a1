/* The counter of an inner loop outlives an outer loop whose count is each work-item's own. */
kernel ${size} void ${name}(global uint *out, int n) {
  int me = get_local_id(0);
  uint last = 9;
  for (int j = 0; j < ${outer}; j++)
    for (int k = 0; k < ${inner}; k++) last = ${kept};
  out[16 * (int)get_group_id(0) + me] += last;
}

/*@ outer=clamped */ min(me, 5)
/*@ outer=cyclic */  me % 3

/*@ inner=once */    min(1, 5)
/*@ inner=uniform */ n
/*@ inner=outer */   j

/*@ kept=inner */ k
/*@ kept=both */  j + k

/*@ size=free */
/*@ size=required */ __attribute__((reqd_work_group_size(16, 1, 1)))
