kernel void answer(global int *out)
{
    *out = never_declared;
}
