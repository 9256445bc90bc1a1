// Each work-item records what every work-item function tells it, at its place in the range.
// The host passes the range too, so that a wrong id cannot make a wrong place look right, or write out of bounds.
#define RECORD(function)                        \
  function##_out[3 * place] = function(0);      \
  function##_out[3 * place + 1] = function(1);  \
  function##_out[3 * place + 2] = function(2)

kernel void items(ulong4 offset, ulong4 size, global int *visits, global ulong *get_work_dim_out,
{{- range .}} global ulong *{{.}}_out,{{end}} global ulong *linear_out) {
  ulong x = get_global_id(0) - offset.x, y = get_global_id(1) - offset.y, z = get_global_id(2) - offset.z;
  if (x >= size.x || y >= size.y || z >= size.z) {
    visits[size.x * size.y * size.z] = 1;
    return;
  }
  ulong place = (z * size.y + y) * size.x + x;
  visits[place] += 1;
  get_work_dim_out[place] = get_work_dim();
{{- range .}}
  RECORD({{.}});
{{- end}}
#ifdef LINEAR_IDS
  linear_out[2 * place] = get_global_linear_id();
  linear_out[2 * place + 1] = get_local_linear_id();
#endif
}
