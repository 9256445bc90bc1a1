// Reads and writes of one type of image. The build defines:
//   IMAGE          the type
//   PART           the swizzle that cuts a coordinate of four down to the type's own
//   SAMPLED        if the type takes samplers
//   SAMPLERLESS    if the device reads without one
//   WRITABLE       if the device writes the type
//   DEPTH          if a pixel is one float

#ifdef WRITES_3D
#pragma OPENCL EXTENSION cl_khr_3d_image_writes : enable
#endif

#ifdef DEPTH
#define STORED(colour) (colour).x
#else
#define STORED(colour) (colour)
#endif
{{range .}}
#if !defined(DEPTH) || {{if eq .Name "float"}}1{{else}}0{{end}}

#ifdef SAMPLED
kernel void sample_{{.Name}}(global {{.Name}}4 *colours, read_only IMAGE image, global const float4 *places, sampler_t sampler)
{
    size_t i = get_global_id(0);
    colours[i] = read_image{{.Suffix}}(image, sampler, places[i].PART);
}

kernel void fetch_{{.Name}}(global {{.Name}}4 *colours, read_only IMAGE image, global const int4 *places, sampler_t sampler)
{
    size_t i = get_global_id(0);
    colours[i] = read_image{{.Suffix}}(image, sampler, places[i].PART);
}
#endif

#ifdef SAMPLERLESS
kernel void load_{{.Name}}(global {{.Name}}4 *colours, read_only IMAGE image, global const int4 *places)
{
    size_t i = get_global_id(0);
    colours[i] = read_image{{.Suffix}}(image, places[i].PART);
}
#endif

#ifdef WRITABLE
kernel void store_{{.Name}}(global const {{.Name}}4 *colours, write_only IMAGE image, global const int4 *places)
{
    size_t i = get_global_id(0);
    write_image{{.Suffix}}(image, places[i].PART, STORED(colours[i]));
}
#endif

#endif
{{end}}
