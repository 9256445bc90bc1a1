/* Subtle faults of the host API, for the suites to find. FAULTY_FAULT names one; faults.yaml says what each does. */
#include "wrapper.h"

#define WAITS cl_uint waits, const cl_event *wait_list, cl_event *event
#define WAITING waits, wait_list, event
#define ANSWER size_t size, void *value, size_t *size_ret
#define ANSWERING size, value, size_ret

static const char *fault;

static int is(const char *name) { return strcmp(fault, name) == 0; }

static cl_int device_info(cl_device_id device, cl_device_info name, ANSWER) {
  cl_int status = real.clGetDeviceInfo(device, name, ANSWERING);
  if (is("query-too-wide") && name == CL_DEVICE_MAX_CLOCK_FREQUENCY && size_ret) *size_ret = 8;
  if (status != CL_SUCCESS || !value) return status;
  if (is("limit-below-minimum") && name == CL_DEVICE_MAX_CONSTANT_ARGS) *(cl_uint *)value = 7;
  if (is("parent-forgotten") && name == CL_DEVICE_PARENT_DEVICE) *(cl_device_id *)value = NULL;
  if (is("vector-width-claims-half") && name == CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF) *(cl_uint *)value = 4;
  return status;
}

static cl_context create_context(const cl_context_properties *properties, cl_uint count, const cl_device_id *devices,
                                 void (*notify)(const char *, const void *, size_t, void *), void *data, cl_int *status) {
  return real.clCreateContext(properties, count, devices, notify, is("user-data-without-callback") && !notify ? NULL : data, status);
}

static cl_int context_info(cl_context context, cl_context_info name, ANSWER) {
  cl_int status = real.clGetContextInfo(context, name, ANSWERING);
  if (is("properties-lose-terminator") && name == CL_CONTEXT_PROPERTIES && size_ret && *size_ret > 8) *size_ret -= 8;
  return status;
}

static cl_int queue_info(cl_command_queue queue, cl_command_queue_info name, ANSWER) {
  cl_int status = real.clGetCommandQueueInfo(queue, name, ANSWERING);
  if (is("queue-forgets-profiling") && name == CL_QUEUE_PROPERTIES && value && !status) *(cl_ulong *)value &= ~CL_QUEUE_PROFILING_ENABLE;
  return status;
}

static cl_int launch(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t *offset, const size_t *global,
                     const size_t *local, WAITS) {
  if (!global || dimensions < 1 || dimensions > 3) return real.clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local, WAITING);
  size_t offsets[3] = {0}, sizes[3] = {0}, group = 1, limit = 0;
  for (cl_uint i = 0; i < dimensions; i++) {
    offsets[i] = offset ? offset[i] : 0;
    sizes[i] = global[i];
    group *= local ? local[i] : 1;
  }
  real.clGetKernelWorkGroupInfo(kernel, NULL, CL_KERNEL_WORK_GROUP_SIZE, sizeof limit, &limit, NULL);
  if (is("largest-group-refused") && group == limit) return CL_INVALID_WORK_GROUP_SIZE;
  if (is("third-offset-lost")) offsets[2] = 0;
  if (is("group-count-wraps") && local && local[0] && sizes[0] / local[0] > 65535) sizes[0] = 65535 * local[0];
  if (is("last-batch-dropped") && dimensions == 3 && local && sizes[2] > local[2]) sizes[2] -= local[2];
  return real.clEnqueueNDRangeKernel(queue, kernel, dimensions, offset ? offsets : NULL, sizes, local, WAITING);
}

static cl_int copy_buffer(cl_command_queue queue, cl_mem from, cl_mem to, size_t from_at, size_t to_at, size_t size, WAITS) {
  if (is("copy-skips-wait-list") && waits && wait_list && wait_list[0]) return real.clEnqueueCopyBuffer(queue, from, to, from_at, to_at, size, 0, NULL, event);
  if (is("odd-copy-overruns") && size % 2 && from != to && real.clEnqueueCopyBuffer(queue, from, to, from_at, to_at, size + 1, WAITING) == CL_SUCCESS)
    return CL_SUCCESS;
  cl_int status = real.clEnqueueCopyBuffer(queue, from, to, from_at, to_at, size, WAITING);
  return is("overlap-wrong-code") && status == CL_MEM_COPY_OVERLAP ? CL_INVALID_VALUE : status;
}

static cl_int write_rect(cl_command_queue queue, cl_mem buffer, cl_bool blocking, const size_t *at, const size_t *host_at, const size_t *region,
                         size_t row, size_t slice, size_t host_row, size_t host_slice, const void *from, WAITS) {
  return real.clEnqueueWriteBufferRect(queue, buffer, blocking, at, host_at, region, row, slice, host_row,
                                       is("host-slice-pitch-ignored") ? 0 : host_slice, from, WAITING);
}

static cl_int fill_buffer(cl_command_queue queue, cl_mem buffer, const void *pattern, size_t pattern_size, size_t at, size_t size, WAITS) {
  return real.clEnqueueFillBuffer(queue, buffer, pattern, is("widest-pattern-halved") && pattern_size == 128 ? 64 : pattern_size, at, size, WAITING);
}

static cl_int event_callback(cl_event event, cl_int status, void (*notify)(cl_event, cl_int, void *), void *data) {
  if (is("running-callback-dropped") && status == CL_RUNNING && event && notify) return CL_SUCCESS;
  return real.clSetEventCallback(event, status, notify, data);
}

static cl_int barrier(cl_command_queue queue, WAITS) {
  return (is("queue-barrier-is-a-marker") ? real.clEnqueueMarkerWithWaitList : real.clEnqueueBarrierWithWaitList)(queue, WAITING);
}

static cl_int profiling_info(cl_event event, cl_profiling_info name, ANSWER) {
  if (is("start-and-end-swapped") && (name == CL_PROFILING_COMMAND_START || name == CL_PROFILING_COMMAND_END))
    name = CL_PROFILING_COMMAND_START + CL_PROFILING_COMMAND_END - name;
  return real.clGetEventProfilingInfo(event, name, ANSWERING);
}

static cl_program from_source(cl_context context, cl_uint count, const char **strings, const size_t *lengths, cl_int *status) {
  return real.clCreateProgramWithSource(context, count, strings, is("source-lengths-ignored") ? NULL : lengths, status);
}

static cl_int build(cl_program program, cl_uint count, const cl_device_id *devices, const char *options, void (*notify)(cl_program, void *), void *data) {
  cl_int status = real.clBuildProgram(program, count, devices, options, notify, data);
  return is("bad-option-wrong-code") && status == CL_INVALID_BUILD_OPTIONS ? CL_INVALID_VALUE : status;
}

static cl_int build_info(cl_program program, cl_device_id device, cl_program_build_info name, ANSWER) {
  cl_int status = real.clGetProgramBuildInfo(program, device, name, ANSWERING);
  if (is("library-called-executable") && name == CL_PROGRAM_BINARY_TYPE && value && !status && *(cl_uint *)value == CL_PROGRAM_BINARY_TYPE_LIBRARY)
    *(cl_uint *)value = CL_PROGRAM_BINARY_TYPE_EXECUTABLE;
  return status;
}

static cl_int set_arg(cl_kernel kernel, cl_uint index, size_t size, const void *value) {
  char copy[4096];
  if (is("struct-argument-cut") && value && size > 32 && size <= sizeof copy) {
    memset(copy, 0, size);
    value = memcpy(copy, value, size - 8);
  }
  cl_int status = real.clSetKernelArg(kernel, index, size, value);
  return is("argument-index-unchecked") && status == CL_INVALID_ARG_INDEX ? CL_SUCCESS : status;
}

static cl_int arg_info(cl_kernel kernel, cl_uint index, cl_kernel_arg_info name, ANSWER) {
  cl_int status = real.clGetKernelArgInfo(kernel, index, name, ANSWERING);
  if (is("volatile-not-reported") && name == CL_KERNEL_ARG_TYPE_QUALIFIER && value && !status) *(cl_ulong *)value &= ~CL_KERNEL_ARG_TYPE_VOLATILE;
  return status;
}

static cl_int sub_devices(cl_device_id device, const cl_device_partition_property *how, cl_uint room, cl_device_id *out, cl_uint *count) {
  cl_int status = real.clCreateSubDevices(device, how, room, out, count);
  if (is("sub-devices-overcounted") && !status && count && !out) ++*count;
  return status;
}

static cl_int read_image(cl_command_queue queue, cl_mem image, cl_bool blocking, const size_t *at, const size_t *region, size_t row, size_t slice,
                         void *to, WAITS) {
  return real.clEnqueueReadImage(queue, image, blocking, at, region, is("image-row-pitch-ignored") ? 0 : row, slice, to, WAITING);
}

static cl_int fill_image(cl_command_queue queue, cl_mem image, const void *colour, const size_t *at, const size_t *region, WAITS) {
  size_t flat[3] = {0};
  if (is("image-fill-loses-z") && at) at = memcpy(flat, at, 2 * sizeof *at);
  return real.clEnqueueFillImage(queue, image, colour, at, region, WAITING);
}

static cl_sampler sampler(cl_context context, cl_bool normalised, cl_addressing_mode mode, cl_filter_mode filter, cl_int *status) {
  return real.clCreateSampler(context, normalised, is("mirror-only-repeats") && mode == CL_ADDRESS_MIRRORED_REPEAT ? CL_ADDRESS_REPEAT : mode, filter, status);
}

static void *svm_alloc(cl_context context, cl_svm_mem_flags flags, size_t size, cl_uint alignment) {
  return real.clSVMAlloc(context, flags, size, is("svm-alignment-unchecked") && (alignment & (alignment - 1)) ? 0 : alignment);
}

static cl_int svm_copy(cl_command_queue queue, cl_bool blocking, void *to, const void *from, size_t size, WAITS) {
  return real.clEnqueueSVMMemcpy(queue, blocking, to, from, is("svm-copy-rounds-down") && size > 4 ? size & ~3ul : size, WAITING);
}

void plant_fault(cl_icd_dispatch *table) {
  if (!(fault = getenv("FAULTY_FAULT"))) return;
  table->clGetDeviceInfo = device_info;
  table->clCreateContext = create_context;
  table->clGetContextInfo = context_info;
  table->clGetCommandQueueInfo = queue_info;
  table->clEnqueueNDRangeKernel = launch;
  table->clEnqueueCopyBuffer = copy_buffer;
  table->clEnqueueWriteBufferRect = write_rect;
  table->clEnqueueFillBuffer = fill_buffer;
  table->clSetEventCallback = event_callback;
  table->clEnqueueBarrierWithWaitList = barrier;
  table->clGetEventProfilingInfo = profiling_info;
  table->clCreateProgramWithSource = from_source;
  table->clBuildProgram = build;
  table->clGetProgramBuildInfo = build_info;
  table->clSetKernelArg = set_arg;
  table->clGetKernelArgInfo = arg_info;
  table->clCreateSubDevices = sub_devices;
  table->clEnqueueReadImage = read_image;
  table->clEnqueueFillImage = fill_image;
  table->clCreateSampler = sampler;
  table->clSVMAlloc = svm_alloc;
  table->clEnqueueSVMMemcpy = svm_copy;
}
