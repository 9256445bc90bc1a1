/* Each form has a row of inputs, for all of which it is defined, and each of its expressions a row of results. */
kernel void {{.Name}}(global {{.Result}} *restrict out, global const {{.Narrow}} *restrict in) {
  int me = get_global_id(0);
  {{.Narrow}} x;
{{- range .Forms}}

  x = in[{{.Start}} + me];
{{- range .Expressions}}
  out[{{.Start}} + me] = ({{$.Result}})({{.Text}});
{{- end}}
{{- end}}
}
