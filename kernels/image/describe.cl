// The query functions on every type of image. A format that is as the host made it gives 1.

#define COMMON(image) get_image_width(image), get_image_channel_order(image) == CLK_RGBA
#define HAS(image, type) (get_image_channel_data_type(image) == type)

kernel void describe(global int4 *flat, global int4 *solid, read_only image2d_t a, read_only image3d_t b)
{
    flat[0] = (int4)(COMMON(a), HAS(a, CLK_UNORM_INT8), get_image_height(a));
    flat[1] = (int4)(get_image_dim(a), 0, 0);
    solid[0] = (int4)(COMMON(b), HAS(b, CLK_FLOAT), get_image_height(b));
    solid[1] = get_image_dim(b);
    solid[2] = (int4)(get_image_depth(b), 0, 0, 0);
}

#if __OPENCL_C_VERSION__ >= 120
kernel void describe_newer(global int4 *out, read_only image1d_t a, read_only image1d_buffer_t b,
                           read_only image1d_array_t c, read_only image2d_array_t d)
{
    out[0] = (int4)(COMMON(a), HAS(a, CLK_SIGNED_INT16), 0);
    out[1] = (int4)(COMMON(b), HAS(b, CLK_UNSIGNED_INT32), 0);
    out[2] = (int4)(COMMON(c), HAS(c, CLK_HALF_FLOAT), (int)get_image_array_size(c));
    out[3] = (int4)(COMMON(d), HAS(d, CLK_UNORM_INT16), (int)get_image_array_size(d));
    out[4] = (int4)(get_image_dim(d), get_image_height(d), 0);
}
#endif
