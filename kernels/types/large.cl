/* The run-time indices keep the whole array, and the barrier makes a CPU hold one for each work-item of a group. */
kernel void ${name}(global int *out, int used) {
  int own[${kib} * 256], me = get_global_id(0);
  for (int k = 0; k < used; k++) own[k * (${kib} * 256 / used)] = 3 * me + k;
  barrier(CLK_LOCAL_MEM_FENCE);
  out[me] = own[me % used * (${kib} * 256 / used)];
}

/*@ kib: 1 4 16 */
