title: A kernel with reqd_work_group_size is refused when no local size is given
impact: refused
symptom: >
  clEnqueueNDRangeKernel with a NULL local_work_size returns CL_INVALID_WORK_GROUP_SIZE for a kernel that has
  reqd_work_group_size.
rule:
  text: >
    OpenCL 1.2 made this an error. In 3.0 that error applies only to a local size that is given, so the launch takes
    the required one.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueNDRangeKernel
claims:
  - spec: workgroup/required-size/null-local
    kinds: [refused]
workaround:
  text: Pass the size that CL_KERNEL_COMPILE_WORK_GROUP_SIZE reports.
  spec: workgroup/required-size/matching
