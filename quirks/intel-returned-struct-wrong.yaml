title: A small struct that a helper changes and returns comes back wrong
impact: wrong-result
symptom: >
  With a struct that was loaded from global memory and indexed at run time, the caller gets other members than the
  helper stored.
rule:
  text: As in C, a function returns a copy of its value.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#private-or-private
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: types/struct/to-helper
    subcases: ["route=returned/*"]
    kinds: [wrong-result]
workaround:
  text: Build with -cl-opt-disable.
  options: -cl-opt-disable
