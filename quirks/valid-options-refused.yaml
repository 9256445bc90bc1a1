title: Standard build or link options are refused
impact: refused
symptom: >
  Options such as -cl-no-subgroup-ifp, -cl-uniform-work-group-size, -g, math options at link time, or a quoted include
  path make the call fail.
rule:
  text: A driver takes every option that its version of OpenCL defines.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#compiler-options
claims:
  - spec: "program/options/{standard,effects,include}"
    kinds: [refused]
  - spec: program/link/options
    kinds: [refused]
