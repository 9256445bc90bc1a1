// Each byte of the output depends on its own old value, so that a stale copy of either buffer shows.
kernel void blend(global uchar *out, global const uchar *in)
{
    size_t i = get_global_id(0);
    out[i] = (uchar)(out[i] * 3 + in[i]);
}

// Only writes one buffer and only reads the other, from constant memory.
kernel void invert(global uchar *out, constant uchar *in)
{
    size_t i = get_global_id(0);
    out[i] = ~in[i];
}
