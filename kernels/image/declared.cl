// Samplers that the program declares, in each place where it may. All use normalised coordinates but the last,
// which has an image of its own: one image must not be read both ways in a kernel.

constant sampler_t repeating = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT | CLK_FILTER_NEAREST;
constant sampler_t mirrored = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_MIRRORED_REPEAT | CLK_FILTER_LINEAR;

float4 through_helper(read_only image2d_t image, sampler_t sampler, float2 place)
{
    return read_imagef(image, sampler, place);
}

kernel void declared(global float4 *a, global float4 *b, global float4 *c, global float4 *d,
                     read_only image2d_t image, read_only image2d_t twin, global const float4 *places)
{
    const sampler_t bordered = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_CLAMP | CLK_FILTER_LINEAR;
    const sampler_t edged = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;
    size_t i = get_global_id(0);
    float2 place = places[i].xy;
    a[i] = read_imagef(image, repeating, place);
    b[i] = through_helper(image, mirrored, place);
    c[i] = read_imagef(image, bordered, place);
    d[i] = read_imagef(twin, edged, place * convert_float2(get_image_dim(twin)));
}
