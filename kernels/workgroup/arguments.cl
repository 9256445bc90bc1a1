// Copies out each argument, or what it points to.
kernel void arguments(global ulong *out{{range .Count}}, {{$.Type}} a{{.}}{{end}}) {
{{- range .Count}}
  out[{{.}}] = a{{.}}{{$.Read}};
{{- end}}
}
