// Takes a pointer and as many bytes by value as the device allows.
kernel void most_bytes(global uint *out{{range $i, $_ := .}}, uint2 a{{$i}}{{end}})
{
{{- range $i, $_ := .}}
    vstore2(a{{$i}}, {{$i}}, out);
{{- end}}
}
