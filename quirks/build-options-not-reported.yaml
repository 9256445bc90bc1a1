title: CL_PROGRAM_BUILD_OPTIONS is empty after a link or a failed build
impact: wrong-answer
symptom: The options that were given are lost.
rule:
  text: It returns the options of the last build, compile or link.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BUILD_OPTIONS
claims:
  - spec: program/link/options
    kinds: [wrong-answer]
  - spec: program/build/failure
    subcases: ["undeclared-name"]
    kinds: [wrong-answer]
