/* A driver with one platform and no device. -D options choose how it is broken. */
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_icd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifndef ON_LIST
#define ON_LIST /* statements to run when platforms are listed */
#endif
#ifndef NAME
#define NAME "Tiny"
#endif
#ifndef EXTENSIONS
#define EXTENSIONS "cl_khr_icd"
#endif

int needed(void);

static cl_int platform_info(cl_platform_id platform, cl_platform_info name, size_t size, void *value, size_t *size_ret)
{
    const char *text = name == CL_PLATFORM_VERSION ? "OpenCL 1.2 tiny" : name == CL_PLATFORM_EXTENSIONS ? EXTENSIONS : NAME;
    if (size_ret)
        *size_ret = strlen(text) + 1;
    if (value && size <= strlen(text))
        return CL_INVALID_VALUE;
    if (value)
        strcpy(value, text);
    return CL_SUCCESS;
}

static cl_int device_ids(cl_platform_id platform, cl_device_type type, cl_uint entries, cl_device_id *devices, cl_uint *count)
{
    return CL_DEVICE_NOT_FOUND;
}

static cl_context context_from_type(const cl_context_properties *properties, cl_device_type type,
                                    void (*notify)(const char *, const void *, size_t, void *), void *data, cl_int *status)
{
    if (status)
        *status = CL_DEVICE_NOT_FOUND;
    return NULL;
}

static cl_icd_dispatch table = {.clGetPlatformInfo = platform_info, .clGetDeviceIDs = device_ids, .clCreateContextFromType = context_from_type};
static struct _cl_platform_id { cl_icd_dispatch *table; } platform = {&table};

static cl_int platform_ids(cl_uint entries, cl_platform_id *platforms, cl_uint *count)
{
    ON_LIST;
    if (count)
        *count = 1;
    if (platforms)
        platforms[0] = &platform;
    return CL_SUCCESS;
}

void *clGetExtensionFunctionAddress(const char *name)
{
    if (!strcmp(name, "clGetPlatformInfo"))
        return platform_info;
    return strcmp(name, "clIcdGetPlatformIDsKHR") ? NULL : platform_ids;
}
