/* One launch makes one call, on the values from index at. */
kernel void print(int which, int at{{range .Types}}, global const {{.}} *{{.}}s{{end}}) {
{{- range $which, $code := .Calls}}
  if (which == {{$which}}) { {{$code}} }
{{- end}}
}
