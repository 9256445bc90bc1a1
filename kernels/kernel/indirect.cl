// Reaches shared virtual memory that is no argument.
typedef struct { global int *target; } holder;

kernel void indirect(global const holder *in, global int *out)
{
    *out = in->target[1];
}
