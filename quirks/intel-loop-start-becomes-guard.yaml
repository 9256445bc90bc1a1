title: A loop that starts at a work-item id runs when it should not, or not at all
impact: wrong-result
symptom: >
  Nested grid-stride loops with extents in a struct write rows past the end, which corrupts ArrayFire's join, and a
  loop over a work-item's own span is skipped.
rule:
  text: As in C, the body of a loop runs exactly while its condition holds.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#the-opencl-c-programming-language
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: join/concat/tile-loops
    kinds: [wrong-result, overrun]
  - spec: join/concat/shared-program
    subcases: ["*tile-loops/*"]
    kinds: [wrong-result, overrun]
  - spec: controlflow/loop/spans
    kinds: [wrong-result, overrun]
workaround:
  text: Build with -cl-opt-disable.
  options: -cl-opt-disable
reports:
  - https://github.com/arrayfire/arrayfire-rust/issues/289
