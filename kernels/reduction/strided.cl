/* Each item sums a strided share, and a tree in local memory joins the shares. LOCAL is a power of two. */
kernel void sum(global int *total, global const int *values, uint n) {
  local int shares[LOCAL];
  size_t me = get_local_id(0);
  int share = 0;
  for (uint at = me; at < n; at += get_local_size(0)) share += values[at];
  shares[me] = share;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (uint step = 1; step < get_local_size(0); step *= 2) {
    if (me % (2 * step) == 0) shares[me] += shares[me + step];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  if (me == 0) *total = shares[0];
}
