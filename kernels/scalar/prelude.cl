/* For kernels that are built for several element types. The build options define T and its range. */
#if T_PRECISION == 11
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#elif T_PRECISION == 53
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

#define PASTE_NOW(a, b) a##b
#define PASTE(a, b) PASTE_NOW(a, b)
#define VECTOR(width) PASTE(T, width)

/* A program holds every kernel of its file, unless the options ask for one alone. */
#ifdef ALONE
#define WANT(name) ONLY_##name
#else
#define WANT(name) 1
#endif
/* A kernel that calls atomics or vload, or copies aggregates, is always alone: a compiler that chokes on those must not
   fail the others. */
#define APART(name) ONLY_##name

/* min and max are undefined for infinities, which are the identities in floating point. */
#if T_PRECISION
#define LEAST fmin
#define GREATEST fmax
#else
#define LEAST min
#define GREATEST max
#endif

#if defined(OP_ADD)
#define COMBINE(a, b) ((T)((a) + (b)))
#define IDENTITY ((T)0)
#elif defined(OP_MUL)
#define COMBINE(a, b) ((T)((a) * (b)))
#define IDENTITY ((T)1)
#elif defined(OP_MIN)
#define COMBINE(a, b) LEAST((T)(a), (T)(b))
#define IDENTITY ((T)T_HIGHEST)
#elif defined(OP_MAX)
#define COMBINE(a, b) GREATEST((T)(a), (T)(b))
#define IDENTITY ((T)T_LOWEST)
#endif
