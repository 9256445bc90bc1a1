title: NVIDIA crashes on a program without kernels, and on NULL arguments of a link
impact: crash-or-hang
symptom: >
  Querying a program that holds only helpers or comments, or compiling or linking with a NULL device or input list, ends in a
  segmentation fault.
rule:
  text: A call returns a result or an error code.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clLinkProgram
platforms: ["NVIDIA CUDA"]
claims:
  - spec: program/source/no-kernels
    kinds: [crash]
  - spec: "program/{compile,link}/errors"
    subcases: ["null-device", "count-without-inputs"]
    kinds: [crash]
