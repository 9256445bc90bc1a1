title: Two objects that both hold kernels cannot be linked
impact: refused
symptom: clLinkProgram returns CL_LINK_PROGRAM_FAILURE.
rule:
  text: Any compiled objects can be linked into one executable.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clLinkProgram
platforms: ["rusticl"]
claims:
  - spec: program/link/objects
    subcases: ["kernels-of-two-objects"]
    kinds: [refused]
