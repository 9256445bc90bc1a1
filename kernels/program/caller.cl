// Needs callee.cl to be linked in.
int triple(int value);

kernel void answer(global int *out)
{
    *out = triple(13) + 2;
}
