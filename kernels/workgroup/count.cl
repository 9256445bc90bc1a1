uint place_in_range(void) {
  size_t x = get_global_id(0) - get_global_offset(0), y = get_global_id(1) - get_global_offset(1), z = get_global_id(2) - get_global_offset(2);
  return (z * get_global_size(1) + y) * get_global_size(0) + x;
}

// Counts a run of this work-item. It is safe under any range, also one that should have been refused.
void tally(global int *runs, uint places) {
  if (place_in_range() < places)
    runs[place_in_range()] += 1;
}

kernel void count(global int *runs, uint places) { tally(runs, places); }
