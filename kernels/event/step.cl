// One step of a computation in which the order of steps matters.
kernel void step_after(global const uint *first, global const uint *second, global uint *out, uint salt)
{
    size_t i = get_global_id(0);
    out[i] = first[i] * 31u + second[i] + salt;
}
