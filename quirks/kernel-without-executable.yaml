title: Kernels are made of a program that has no executable
impact: validation
symptom: >
  For a program that is unbuilt, failed, only compiled or a library, clCreateKernel returns CL_INVALID_KERNEL_NAME, or
  the calls succeed.
rule:
  text: Without an executable they give CL_INVALID_PROGRAM_EXECUTABLE.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateKernel
claims:
  - spec: kernel/create/no-executable
    kinds: [accepted, wrong-code]
  - spec: program/info/errors
    subcases: ["unbuilt/*"]
    kinds: [accepted]
