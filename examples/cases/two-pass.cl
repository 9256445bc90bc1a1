kernel void partial(global int *sums, global const int *x, local int *tile) {
  int me = get_local_id(0);
  tile[me] = x[get_global_id(0)];
  barrier(CLK_LOCAL_MEM_FENCE);
  if (me == 0) {
    int sum = 0;
    for (int i = 0; i < GROUP; i++) sum += tile[i];
    sums[get_group_id(0)] = sum;
  }
}

kernel void total(global int *sums) {
  for (int i = 1; i < 64 / GROUP; i++) sums[0] += sums[i];
}
