kernel void twice(global int *v, int n) {
  int i = get_global_id(0);
  if (i >= n) return;
  barrier(CLK_GLOBAL_MEM_FENCE);
  v[i] *= 2;
}
