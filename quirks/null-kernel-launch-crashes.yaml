title: clEnqueueNDRangeKernel crashes on a NULL kernel
impact: crash-or-hang
symptom: >
  A program that missed a failed clCreateKernel dies of SIGSEGV inside clEnqueueNDRangeKernel, in place of getting
  CL_INVALID_KERNEL.
rule:
  text: >
    A kernel that is not valid gives CL_INVALID_KERNEL.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueNDRangeKernel
claims:
  - spec: workgroup/launch/bad-objects
    subcases: ["kernel=null"]
    kinds: [crash]
  - spec: "kernel/{launch,task}/errors"
    subcases: ["null-kernel"]
    kinds: [crash]
workaround:
  text: Check the result of clCreateKernel.
