title: A helper's store through a pointer to a private struct is misplaced
impact: wrong-result
symptom: >
  A function that gets a pointer to a private struct and writes an array in it at a run-time index leaves the caller
  with wrong members.
rule:
  text: A store through a pointer changes just the object that it points to.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#private-or-private
platforms: ["NVIDIA CUDA"]
claims:
  - spec: types/struct/to-helper
    subcases: ["route=by-pointer/*"]
    kinds: [wrong-result]
workaround:
  text: Build with -cl-opt-disable.
  options: -cl-opt-disable
