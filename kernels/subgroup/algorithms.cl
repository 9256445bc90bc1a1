{{include "scalar/prelude.cl"}}
{{include "subgroup/place.cl"}}

/* One-dimensional groups of at most 128. An item's slot follows from its sub-group and lane, so that the results do not
   depend on how the device divides a group. */
#define MOST_ITEMS 128
#define TEAM get_sub_group_id()
#define LANE get_sub_group_local_id()
#define SLOT min((uint)(TEAM * get_max_sub_group_size() + LANE), (uint)get_local_size(0) - 1)
#define AT (get_group_id(0) * get_local_size(0) + SLOT)
#define ALGORITHM(name) KERNEL name(global T *out, global const T *values)

/* Stores the scan of the group, given that of the sub-group. */
void finish_scan(global T *out, local T *totals, T through) {
  if (LANE == get_sub_group_size() - 1) totals[TEAM] = through;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (uint team = 0; team < TEAM; team++) through += totals[team];
  out[AT] = through;
}

ALGORITHM(scan_by_collectives) {
  local T totals[MOST_ITEMS];
  T mine = values[AT];
  finish_scan(out, totals, sub_group_scan_exclusive_add(mine) + mine);
}

#ifdef SHUFFLE
ALGORITHM(scan_by_shuffles) {
  local T totals[MOST_ITEMS];
  T mine = values[AT];
  for (uint gap = 1; gap < get_max_sub_group_size(); gap *= 2) {
    T behind = SHUFFLE(mine, LANE >= gap ? LANE - gap : LANE);
    if (LANE >= gap) mine += behind;
  }
  finish_scan(out, totals, mine);
}
#endif

/* Read a neighbour, wait for the sub-group, overwrite. */
ALGORITHM(scan_by_barriers) {
  local T totals[MOST_ITEMS], row[MOST_ITEMS];
  const uint slot = SLOT;
  row[slot] = values[AT];
  for (uint gap = 1; gap < get_max_sub_group_size(); gap *= 2) {
    sub_group_barrier(CLK_LOCAL_MEM_FENCE);
    T behind = LANE >= gap ? row[slot - gap] : 0;
    sub_group_barrier(CLK_LOCAL_MEM_FENCE);
    row[slot] += behind;
  }
  finish_scan(out, totals, row[slot]);
}

/* Only the first sub-group scans the totals, with a carry, while the others go on to the barrier. */
ALGORITHM(scan_by_first_sub_group) {
  local T totals[MOST_ITEMS];
  const uint size = get_sub_group_size(), teams = get_num_sub_groups();
  T mine = values[AT], through = sub_group_scan_inclusive_add(mine), total = sub_group_reduce_add(mine);
  if (LANE == 0) totals[TEAM] = total;
  barrier(CLK_LOCAL_MEM_FENCE);
  if (TEAM == 0) {
    T carry = 0;
    for (uint first = 0; first < teams; first += size) {
      T theirs = first + LANE < teams ? totals[first + LANE] : 0;
      T before = carry + sub_group_scan_exclusive_add(theirs);
      if (first + LANE < teams) totals[first + LANE] = before;
      carry = sub_group_broadcast(before + theirs, size - 1);
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  out[AT] = totals[TEAM] + through;
}

/* As in a sparse product, a sub-group sums one row after another, and some get more rows than others. Row r is a prefix. */
ALGORITHM(scan_by_rows) {
  const size_t first = get_group_id(0) * get_local_size(0);
  for (uint row = TEAM; row < get_local_size(0); row += get_num_sub_groups()) {
    T share = 0;
    for (uint at = LANE; at <= row; at += get_sub_group_size()) share += values[first + at];
    T sum = sub_group_reduce_add(share);
    if (LANE == 0) out[first + row] = sum;
  }
}
