#define RELAXED memory_order_relaxed, memory_scope_work_group

/* In each round exactly one item of a group finds a flag clear, and counts itself. */
#define ELECT(flag, fence)                                                                \
  for (uint round = 0; round < rounds; round++) {                                         \
    if (get_local_id(0) == round % get_local_size(0)) atomic_flag_clear_explicit(flag, RELAXED); \
    barrier(fence);                                                                       \
    if (!atomic_flag_test_and_set_explicit(flag, RELAXED)) atomic_fetch_add_explicit(&winners[get_group_id(0)], 1, RELAXED); \
    barrier(fence);                                                                       \
  }

kernel void elect_global(global atomic_uint *winners, global atomic_flag *flags, uint rounds) {
  ELECT(&flags[get_group_id(0)], CLK_GLOBAL_MEM_FENCE)
}

kernel void elect_local(global atomic_uint *winners, global atomic_flag *unused, uint rounds) {
  local atomic_flag flag;
  ELECT(&flag, CLK_LOCAL_MEM_FENCE)
}

/* Values go one item to the left twice: through local memory, and then through global memory. */
kernel void pass_round(global float *out, global atomic_float *cells, local atomic_float *ours) {
  size_t me = get_local_id(0), next = (me + 1) % get_local_size(0), first = get_global_id(0) - me;
  atomic_store_explicit(&ours[me], atomic_load_explicit(&cells[first + me], RELAXED), RELAXED);
  barrier(CLK_LOCAL_MEM_FENCE);
  atomic_store_explicit(&cells[first + me], atomic_load_explicit(&ours[next], RELAXED), RELAXED);
  barrier(CLK_GLOBAL_MEM_FENCE);
  out[first + me] = atomic_load_explicit(&cells[first + next], RELAXED);
}
