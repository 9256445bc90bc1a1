global int table[100] = {41};

kernel void answer(global int *out)
{
    *out = table[0]++;
}
