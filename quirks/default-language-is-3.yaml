title: Programs are compiled as OpenCL C 3.0 when no -cl-std is given
impact: wrong-answer
symptom: >
  __OPENCL_C_VERSION__ is 300 in a build without -cl-std, so code that needs OpenCL C 2.0 or 3.0 builds on this driver
  and then fails on others.
rule:
  text: >
    Without -cl-std a program is compiled as the newest OpenCL C 1.x that the device has.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#preprocessor-directives-and-macros
claims:
  - spec: platform/macros/language
    subcases: ["default"]
    kinds: [wrong-answer]
  - spec: program/options/macros
    subcases: ["__OPENCL_C_VERSION__"]
    kinds: [wrong-result]
workaround:
  text: Always pass -cl-std.
