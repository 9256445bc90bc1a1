kernel void mirror(global int *v) {
  local int row[8];
  int me = get_local_id(0);
  row[me] = v[me];
  v[me] = row[7 - me];
}
