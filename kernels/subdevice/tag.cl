kernel void tag(global uint *values, uint tag) {
  values[get_global_id(0)] = values[get_global_id(0)] * 3 + tag;
}
