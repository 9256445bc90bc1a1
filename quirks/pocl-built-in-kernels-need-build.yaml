title: Built-in kernels cannot be created
impact: refused
symptom: >
  clCreateKernel on a program from clCreateProgramWithBuiltInKernels returns CL_INVALID_PROGRAM_EXECUTABLE.
rule:
  text: >
    Such a program is ready for use; building it is an error.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateProgramWithBuiltInKernels
platforms: ["Portable Computing Language"]
claims:
  - spec: program/built-in/listed
    kinds: [refused]
