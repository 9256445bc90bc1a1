// The last work-item asks each function about one dimension: DIMENSION is a constant, or the argument.
kernel void dimension(global uint *answers, uint argument, uint4 last) {
  if (get_global_id(0) != last.x || get_global_id(1) != last.y || get_global_id(2) != last.z)
    return;
{{- range $i, $function := .}}
  answers[{{$i}}] = {{$function}}(DIMENSION);
{{- end}}
}
