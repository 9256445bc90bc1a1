title: clSetKernelArg crashes on a very large index
impact: crash-or-hang
symptom: It ends in a segmentation fault, as when -1 is passed.
rule:
  text: An invalid index gives CL_INVALID_ARG_INDEX.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetKernelArg
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: kernel/set-errors/index
    subcases: ["largest"]
    kinds: [crash]
