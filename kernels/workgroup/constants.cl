// Copies out what each of its many constant arguments points to.
kernel void constants(global ulong *out{{range .}}, constant ulong *a{{.}}{{end}}) {
{{- range .}}
  out[{{.}}] = *a{{.}};
{{- end}}
}
