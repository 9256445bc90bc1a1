// The source of rotate.spv (`make spirv`). Each work-item takes its right neighbour's value in the group, scaled.
kernel void rotate_group(global const int *in, global int *out, local int *shared, int scale)
{
    size_t here = get_local_id(0);
    shared[here] = in[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    out[get_global_id(0)] = scale * shared[(here + 1) % get_local_size(0)];
}
