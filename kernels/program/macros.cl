// Shows the preprocessor's view. An optional macro that is not defined gives -1.
kernel void macros(global int *out)
{
    out[0] = BARE;
    out[1] = NUMBER;
    out[2] = SUM * 2;
    out[3] = FILLER_0 + FILLER_LAST;
    out[4] = __OPENCL_VERSION__;
#ifdef __OPENCL_C_VERSION__
    out[5] = __OPENCL_C_VERSION__;
#else
    out[5] = -1;
#endif
#ifdef __IMAGE_SUPPORT__
    out[6] = __IMAGE_SUPPORT__;
#else
    out[6] = -1;
#endif
#ifdef __ENDIAN_LITTLE__
    out[7] = __ENDIAN_LITTLE__;
#else
    out[7] = -1;
#endif
#ifdef __FAST_RELAXED_MATH__
    out[8] = __FAST_RELAXED_MATH__;
#else
    out[8] = -1;
#endif
}
