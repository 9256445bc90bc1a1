title: clSetProgramSpecializationConstant crashes on a program made from source
impact: crash-or-hang
symptom: It ends in a segmentation fault.
rule:
  text: A program that was not made from IL gives CL_INVALID_PROGRAM.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetProgramSpecializationConstant
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: program/specialisation/errors
    subcases: ["from-source"]
    kinds: [crash]
