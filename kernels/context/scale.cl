kernel void scale(global uint *values, uint factor) {
  values[get_global_id(0)] = values[get_global_id(0)] * factor + 1;
}
