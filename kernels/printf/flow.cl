int report(int value) { return printf("helper %d\n", value); }

kernel void in_control_flow(int rounds) {
  int me = get_local_id(0);
  for (int k = 0; k < rounds; k++) {
    if (me == k) printf("round %d\n", k);
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  if (me % 3 == 1) report(100 + me);
  for (int k = 0; k < me % 3; k++) printf("item %d step %d\n", me, k);
}

kernel void lines(int count) {
  int me = get_global_id(0);
  for (int k = 0; k < count; k++) printf("%d of %d\n", k, me);
}
