typedef int counter;
struct tagged { int i; };

kernel void described(global float *plain, global const int *to_const, global int *const const_pointer,
                      global volatile unsigned int *to_volatile, global float4 *restrict restricted,
                      constant short *in_constant, local unsigned char *in_local, const int by_value,
                      unsigned short spelt_out, counter by_typedef, global struct tagged *to_struct, int3 vector)
{
    *plain = by_value;
}
