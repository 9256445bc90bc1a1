title: Specialising constants of every type makes the build fail
impact: refused
symptom: >
  clBuildProgram returns CL_BUILD_PROGRAM_FAILURE for a SPIR-V module whose narrow, negative or floating-point
  constants were set.
rule:
  text: Any scalar specialisation constant can be set.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetProgramSpecializationConstant
platforms: ["Portable Computing Language"]
claims:
  - spec: program/specialisation/values
    subcases: ["every-type"]
    kinds: [refused]
