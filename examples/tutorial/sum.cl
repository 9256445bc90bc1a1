kernel void sum(global int *total, global const int *x, uint n) {
  local int part[16];
  int s = 0;
  for (uint i = get_local_id(0); i < n; i += get_local_size(0)) s += x[i];
  part[get_local_id(0)] = s;
  // barrier(CLK_LOCAL_MEM_FENCE);
  for (uint w = 1; w < get_local_size(0); w *= 2) {
    if (get_local_id(0) % (2 * w) == 0) part[get_local_id(0)] += part[get_local_id(0) + w];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  if (get_local_id(0) == 0) total[get_group_id(0)] = part[0];
}
