/* What a supervisor must survive. FAULTY_MISHAPS is a list such as "segfault:13,corrupt:17": each mishap
   happens when a buffer of that many bytes is read. Those without a size concern the driver as a whole. */
#include "wrapper.h"

#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <unistd.h>

static int asked(const char *mishap) {
  char list[1024], item[64];
  const char *mishaps = getenv("FAULTY_MISHAPS");
  snprintf(list, sizeof list, ",%s,", mishaps ? mishaps : "");
  snprintf(item, sizeof item, ",%s,", mishap);
  return strstr(list, item) != NULL;
}

static int asked_at(const char *mishap, size_t size) {
  char item[48];
  snprintf(item, sizeof item, "%s:%zu", mishap, size);
  return asked(item);
}

static int first_time(void) { return open(getenv("FAULTY_MARK"), O_CREAT | O_EXCL, 0600) >= 0; }

static void *segfault(void *nowhere) {
  *(volatile int *)nowhere = 1;
  return NULL;
}

static void flood(long megabytes) {
  static char noise[1 << 20];
  memset(noise, '\033', sizeof noise);
  while (megabytes-- != 0 && write(STDERR_FILENO, noise, sizeof noise) > 0) {
  }
}

static void end_or_stall(size_t size) {
  pthread_t thread;
  if (asked_at("segfault", size)) segfault(NULL);
  if (asked_at("segfault-on-thread", size) && pthread_create(&thread, NULL, segfault, NULL) == 0) pthread_join(thread, NULL);
  if (asked_at("abort", size)) {
    fprintf(stderr, "assertion failed in %s/driver.c\n", getenv("HOME"));
    abort();
  }
  if (asked_at("exit", size) || (asked_at("exit-once", size) && first_time())) exit(0);
  if (asked_at("killed", size)) raise(SIGKILL);
  if (asked_at("flood", size)) flood(1024);
  if (asked_at("endless-flood", size)) flood(-1);
  if (asked_at("leak", size)) memset(malloc(2200L << 20), 1, 2200L << 20);
  if (asked_at("fork-and-sleep", size)) {
    (void)!fork();
    for (;;) pause();
  }
  while (asked_at("sleep", size)) pause();
  while (asked_at("spin", size)) {
  }
}

static int lost;

static cl_int finish(cl_command_queue queue) { return lost ? CL_OUT_OF_RESOURCES : real.clFinish(queue); }

static cl_int read_buffer(cl_command_queue queue, cl_mem buffer, cl_bool blocking, size_t offset, size_t size, void *to,
                          cl_uint waits, const cl_event *wait_list, cl_event *event) {
  static int poisoned;
  end_or_stall(size);
  if (asked_at("refuse", size)) return CL_INVALID_VALUE;
  if (asked_at("skip-read", size)) return CL_SUCCESS;
  if ((lost |= asked_at("lose-device", size))) return CL_OUT_OF_RESOURCES;
  cl_int status = real.clEnqueueReadBuffer(queue, buffer, blocking, offset, size, to, waits, wait_list, event);
  poisoned |= asked_at("poison", size);
  int wrong = asked_at("corrupt", size) || (poisoned && asked_at("corrupt-if-poisoned", size)) ||
              (asked_at("corrupt-once", size) && first_time());
  if (wrong && status == CL_SUCCESS && blocking) *(char *)to ^= 1;
  return status;
}

static cl_int device_info(cl_device_id device, cl_device_info name, size_t size, void *value, size_t *size_ret) {
  static const char hostile[] = "\033]0;owned\007\033[2J<script>\xff\xfe";
  if (asked("hostile-strings") && (name == CL_DEVICE_NAME || name == CL_DEVICE_VENDOR)) {
    size_t unterminated = sizeof hostile - 1;
    if (value) memcpy(value, hostile, size < unterminated ? size : unterminated);
    if (size_ret) *size_ret = name == CL_DEVICE_NAME ? unterminated : (size_t)1 << 46;
    return CL_SUCCESS;
  }
  cl_int status = real.clGetDeviceInfo(device, name, size, value, size_ret);
  int limit = name == CL_DEVICE_MAX_MEM_ALLOC_SIZE || name == CL_DEVICE_LOCAL_MEM_SIZE || name == CL_DEVICE_MAX_WORK_GROUP_SIZE;
  if (asked("absurd-limits") && limit && value && status == CL_SUCCESS) memset(value, 0xff, 8);
  return status;
}

static cl_int refuse_build(cl_program program, cl_uint count, const cl_device_id *devices, const char *options,
                           void (*notify)(cl_program, void *), void *data) {
  fputs("no linker here\n", stderr);
  return CL_BUILD_PROGRAM_FAILURE;
}

static cl_int crash_on_option(cl_program program, cl_uint count, const cl_device_id *devices, const char *options,
                              void (*notify)(cl_program, void *), void *data) {
  if (options && strstr(options, "-DFATAL")) segfault(NULL);
  return real.clBuildProgram(program, count, devices, options, notify, data);
}

void plant_mishaps(cl_icd_dispatch *table) {
  if (!getenv("FAULTY_MISHAPS")) return;
  if (asked("crash-at-start")) segfault(NULL);
  table->clEnqueueReadBuffer = read_buffer;
  table->clFinish = finish;
  table->clGetDeviceInfo = device_info;
  if (asked("no-builds")) table->clBuildProgram = refuse_build;
  if (asked("fatal-builds")) table->clBuildProgram = crash_on_option;
  if (asked("no-fill")) table->clEnqueueFillBuffer = NULL;
}
