// The source of specialised.spv: `make spirv` compiles it, and turns these calls into specialisation constants.
#define SPECIALISED(type) type __attribute__((overloadable)) __spirv_SpecConstant(int id, type otherwise)
SPECIALISED(bool);
SPECIALISED(char);
SPECIALISED(short);
SPECIALISED(int);
SPECIALISED(long);
SPECIALISED(float);

kernel void constants(global long *out)
{
    out[0] = __spirv_SpecConstant(10, (bool)false) ? 7 : 3;
    out[1] = __spirv_SpecConstant(11, (char)1);
    out[2] = __spirv_SpecConstant(12, (short)2);
    out[3] = __spirv_SpecConstant(13, 4);
    out[4] = __spirv_SpecConstant(14, 8L);
    out[5] = as_int(__spirv_SpecConstant(15, 0.5f));
}
