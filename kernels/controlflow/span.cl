/* A polyhedral generator's way to fill an array: each guarded work-item loops over a span of its own, and the first
   and the last have shorter ones. */
kernel __attribute__((reqd_work_group_size(${local}, 1, 1))) void ${name}(global int *restrict out, int last) {
  int i = ${local} * (int)get_group_id(0) + (int)get_local_id(0);
  if (${last} + -1 * i >= 0)
    for (int k = ${ends}; k <= ${ends.high}; ++k) out[k] = k;
}

/*@ local: 5 16 */

/*@ last=literal */  ${local}
/*@ last=argument */ last

/*@ ends=selected */      i == 0 ? 0 : 3 * i - 1
/*@ ends=selected.high */ (i == ${last} ? 3 * ${last} - 1 : 3 * i + 1)
/*@ ends=clamped */       max(0, 3 * i - 1)
/*@ ends=clamped.high */  min(3 * ${last} - 1, 3 * i + 1)
