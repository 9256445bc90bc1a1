{{include "scalar/prelude.cl"}}

/* The counterparts of fold.cl and scan.cl that leave the group's part to the work-group functions. */
#if defined(OP_ADD)
#define COLLECTIVE(kind) work_group_##kind##_add
#elif defined(OP_MIN)
#define COLLECTIVE(kind) work_group_##kind##_min
#else
#define COLLECTIVE(kind) work_group_##kind##_max
#endif

kernel void fold(global T *folds, global const T *values, uint n, local T *unused) {
  T mine = IDENTITY;
  for (INDEX at = get_global_id(0); at < n; at += get_global_size(0)) mine = COMBINE(mine, values[at]);
  T all = COLLECTIVE(reduce)(mine);
  if (get_local_id(0) == 0) folds[get_group_id(0)] = all;
}

/* One group walks the input a tile at a time. */
kernel void scan(global T *prefixes, global const T *values, uint n, local T *unused) {
  T carry = IDENTITY;
  for (INDEX first = 0; first < n; first += get_local_size(0)) {
    INDEX at = first + get_local_id(0);
    T mine = at < n ? values[at] : IDENTITY;
    T before = COLLECTIVE(scan_exclusive)(mine);
    T through = COMBINE(carry, COMBINE(before, mine));
    if (at < n) prefixes[at] = through;
    carry = work_group_broadcast(through, get_local_size(0) - 1);
  }
}
