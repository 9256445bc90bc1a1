/* Every object of a driver points to one dispatch table, so changing that table wraps them all. */
#include "wrapper.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

cl_icd_dispatch real;

static clIcdGetPlatformIDsKHR_fn real_platforms;

static void wrap(void) {
  void *library = dlopen(getenv("FAULTY_TARGET"), RTLD_LAZY | RTLD_LOCAL);
  if (!library) {
    fprintf(stderr, "faulty: %s\n", dlerror());
    return;
  }
  void *(*find)(const char *) = dlsym(library, "clGetExtensionFunctionAddress");
  real_platforms = find("clIcdGetPlatformIDsKHR");

  cl_platform_id platform;
  real_platforms(1, &platform, NULL);
  cl_icd_dispatch *table = *(cl_icd_dispatch **)platform;
  real = *table;

  uintptr_t start = (uintptr_t)table & -(uintptr_t)getpagesize();
  mprotect((void *)start, (uintptr_t)(table + 1) - start, PROT_READ | PROT_WRITE);
  plant_mishaps(table);
  plant_fault(table);
  plant_miscompile(table);
}

static cl_int platforms(cl_uint entries, cl_platform_id *list, cl_uint *count) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, wrap);
  return real_platforms ? real_platforms(entries, list, count) : CL_PLATFORM_NOT_FOUND_KHR;
}

static cl_int platform_info(cl_platform_id platform, cl_platform_info name, size_t size, void *value, size_t *size_ret) {
  return real.clGetPlatformInfo(platform, name, size, value, size_ret);
}

void *clGetExtensionFunctionAddress(const char *name) {
  if (strcmp(name, "clGetPlatformInfo") == 0) return platform_info; /* Debian's loader asks for it */
  return strcmp(name, "clIcdGetPlatformIDsKHR") == 0 ? (void *)platforms : NULL;
}
