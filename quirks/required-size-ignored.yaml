title: reqd_work_group_size is ignored when no local size is given
impact: wrong-result
symptom: >
  With a NULL local_work_size the kernel runs in groups of another size than it requires, so code that sizes local
  arrays or unrolls by that size computes wrong results.
rule:
  text: >
    A kernel with a required size runs with that size, or before OpenCL 3.0 the launch is refused.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueNDRangeKernel
claims:
  - spec: workgroup/required-size/null-local
    kinds: [wrong-result]
workaround:
  text: Pass the size that CL_KERNEL_COMPILE_WORK_GROUP_SIZE reports.
  spec: workgroup/required-size/matching
