kernel void touch_local(global uint *out, local uint *shared, uint value) {
  shared[get_local_id(0)] = value;
  barrier(CLK_LOCAL_MEM_FENCE);
  *out = shared[0];
}
