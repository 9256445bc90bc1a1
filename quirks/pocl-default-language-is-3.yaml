title: PoCL compiles as OpenCL C 3.0 when no -cl-std is given
impact: wrong-answer
symptom: >
  __OPENCL_C_VERSION__ is 300 in a build without -cl-std, so code that needs OpenCL C 2.0 or 3.0 builds on PoCL and
  then fails on other drivers.
rule:
  text: >
    Without -cl-std a program is compiled as the newest OpenCL C 1.x that the device has.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#preprocessor-directives-and-macros
platforms: ["Portable Computing Language"]
claims:
  - spec: platform/macros/language
    subcases: ["default"]
    kinds: [wrong-answer]
workaround:
  text: Always pass -cl-std.
