// One function on consecutive floats, starting at the one whose bits are first.
kernel void sweep(global {{index .Out 0}} *out, uint first)
{
    size_t i = get_global_id(0);
    float x = as_float(first + (uint)i);
{{- if .Pointer.Space}}
    {{.Pointer.To}} kept, *p = &kept;
{{- end}}
    out[i] = {{.Code}};
}
