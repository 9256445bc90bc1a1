title: Intel mishandles an argument index past the last
impact: crash-or-hang
symptom: clSetKernelArg crashes for a very large index, and clGetKernelArgInfo returns CL_INVALID_VALUE.
rule:
  text: Both give CL_INVALID_ARG_INDEX.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetKernelArg
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: kernel/set-errors/index
    subcases: ["largest"]
    kinds: [crash]
  - spec: kernel/argument-info/sizes-and-errors
    subcases: ["one-past"]
    kinds: [wrong-code]
