title: clCreateKernelsInProgram crashes on a compiled object or library
impact: crash-or-hang
symptom: It ends in a segmentation fault.
rule:
  text: Without an executable it gives CL_INVALID_PROGRAM_EXECUTABLE.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateKernelsInProgram
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: kernel/create/no-executable
    subcases: ["*/all"]
    kinds: [crash]
