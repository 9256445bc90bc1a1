// Operations on values, for the integer, conversion and math suites. Each block loads its operands from columns of
// its own, so that no block can affect another, and stores its results in columns of its own.
{{range .Extensions -}}
#pragma OPENCL EXTENSION {{.}} : enable
{{end -}}
{{if .Uncontracted}}#pragma OPENCL FP_CONTRACT OFF{{end}}
{{range .Kernels}}
kernel void {{.Name}}(global const uchar *restrict in, global uchar *restrict out)
{
{{- range $n, $block := .Blocks}}{{if eq .Space "local"}}
    local {{.Pointee}} shared{{$n}}[{{$.Local}}];
{{- end}}{{end}}
    size_t i = get_global_id(0);
{{- range $n, $block := .Blocks}}
    { // {{.Key}}
    {{- if .ReadsArray}}
        global const half *src = (global const half *)(in + {{(index .In 0).Offset}});
    {{- else if not .Constant}}{{range .In}}
        {{.Name}} {{.Operand}} = ((global const {{.Name}} *)(in + {{.Offset}}))[i];
    {{- end}}{{end}}
    {{- if eq .Space "private"}}
        {{.Pointee}} kept, *p = &kept;
    {{- else if eq .Space "local"}}
        local {{.Pointee}} *p = &shared{{$n}}[get_local_id(0)];
    {{- else if eq .Space "global"}}
        global {{.Pointee}} *p = (global {{.Pointee}} *)(out + {{(index .Out 1).Offset}}) + i;
    {{- end}}
    {{- if .WritesArray}}
        global half *dst = (global half *)(out + {{(index .Out 0).Offset}});
        {{.Code}};
    {{- else}}{{range $result, $column := .Out}}{{if or (eq $result 0) (ne $block.Space "global")}}
        ((global {{.Name}} *)(out + {{.Offset}}))[i] = {{if eq $result 0}}{{$block.Code}}{{else}}*p{{end}};
    {{- end}}{{end}}{{end}}
    }
{{- end}}
}
{{end}}
