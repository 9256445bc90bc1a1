kernel void with_images(read_only image2d_t in, write_only image2d_t out, sampler_t sampler, image3d_t volume)
{
    write_imageui(out, (int2)(0), read_imageui(in, sampler, (int2)(0)) + read_imageui(volume, sampler, (int4)(0)));
}
