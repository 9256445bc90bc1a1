kernel void slope(global int *dst, global const int *src) {
  size_t i = get_global_id(0);
  dst[i] = src[i + 1] - src[i];
}
