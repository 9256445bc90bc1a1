// As many images and samplers as the device claims that one kernel can take.

kernel void gather(global uint *out, sampler_t sampler{{range .Reads}}, read_only image2d_t image{{.}}{{end}})
{
{{- range .Reads}}
    out[{{.}}] = read_imageui(image{{.}}, sampler, (int2)(0, 0)).x;
{{- end}}
}

kernel void scatter(global const uint *in{{range .Writes}}, write_only image2d_t image{{.}}{{end}})
{
{{- range .Writes}}
    write_imageui(image{{.}}, (int2)(0, 0), (uint4)(in[{{.}}]));
{{- end}}
}

kernel void survey(global uint *out, read_only image2d_t image{{range .Samplers}}, sampler_t sampler{{.}}{{end}})
{
{{- range .Samplers}}
    out[{{.}}] = read_imageui(image, sampler{{.}}, (int2)(-1, 0)).x;
{{- end}}
}
