title: Queries of a program that has not been built fail or are wrong
impact: wrong-answer
symptom: >
  CL_PROGRAM_BINARY_SIZES or the build log returns CL_INVALID_PROGRAM, or a size or binary type is garbage.
rule:
  text: >
    Before a build the size is 0, the log is empty and the type is none. A loaded binary can be asked for again.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PROGRAM_BINARY_SIZES
claims:
  - spec: program/build/before
    kinds: [refused, wrong-answer]
  - spec: program/binary/executable
    subcases: ["saved-again-unbuilt"]
    kinds: [refused]
