kernel void wave(global float4 *y, global const float4 *x, float gain) {
  size_t i = get_global_id(0);
  y[i] = gain * sinpi(x[i]);
}
