/* One launch makes one of the calls, on the values from each index at in turn. */
kernel void print(int which, int rounds{{range .Types}}, global const {{.}} *{{.}}s{{end}}) {
  for (int at = 0; at < rounds; at++) {
{{- range $which, $code := .Calls}}
    if (which == {{$which}}) { {{$code}} }
{{- end}}
  }
}
