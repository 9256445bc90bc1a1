title: One kernel's guard corrupts that of the next kernel in the program
impact: wrong-result
symptom: >
  A kernel with a plain bounds check is right in a program of its own, and skips or adds work-items once another
  kernel with a guard on its id stands before it, even one that is never launched.
rule:
  text: A guarded statement runs in exactly those work-items for which its condition holds.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#operators-relational
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: controlflow/guard/after-another-kernel
    kinds: [wrong-result, overrun]
workaround:
  text: Build with -cl-opt-disable.
  options: -cl-opt-disable
