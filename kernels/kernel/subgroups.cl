#ifdef cl_khr_subgroups
#pragma OPENCL EXTENSION cl_khr_subgroups : enable
#endif

kernel void subgroups(global uint *out)
{
    if (get_local_id(0) + get_local_id(1) + get_local_id(2) == 0) {
        out[0] = get_max_sub_group_size();
        out[1] = get_num_sub_groups();
    }
}
