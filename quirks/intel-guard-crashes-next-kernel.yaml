title: Two kernels with guards on their ids crash the compiler when they share a program
impact: crash-or-hang
symptom: >
  clBuildProgram ends in a segmentation fault, though each kernel builds alone. The first tests its id for equality,
  and the second compares a long id.
rule:
  text: A valid program builds.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clBuildProgram
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: "controlflow/guard/{after-an-equality,compound}"
    kinds: [crash]
workaround:
  text: Put the kernels into separate programs, or build with -cl-opt-disable.
  options: -cl-opt-disable
