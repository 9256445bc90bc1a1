// Kernels that copy out what they were given by value. Each value goes to a slot of its own.
#define SLOT(type, index) ((global type *)(out + 128 * (index)))
#define store1(value, offset, to) (*(to) = (value))
#define store2 vstore2
#define store3 vstore3
#define store4 vstore4
#define store8 vstore8
#define store16 vstore16
{{if .Double}}
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
{{end}}
{{- range $width := .Widths}}
kernel void width_{{$width}}(global uchar *out
{{- range $i, $type := $.Types}}, {{$type}}{{if ne $width 1}}{{$width}}{{end}} a{{$i}}{{end}})
{
{{- range $i, $type := $.Types}}
    store{{$width}}(a{{$i}}, 0, SLOT({{$type}}, {{$i}}));
{{- end}}
}
{{end}}
