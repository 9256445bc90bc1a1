title: A guard on a shifted, scaled or negated id selects the wrong work-items
impact: wrong-result
symptom: >
  A halo or bounds check such as `if (i + shift >= 0)` around the work of a kernel is true for work-items where it
  should be false, or the reverse. Stencils and shifted copies lose elements or write past their window, mostly where
  the id is made of the group id and the local id.
rule:
  text: A guarded statement runs in exactly those work-items for which its condition holds.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#operators-relational
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: "controlflow/guard/{alone,compound,forms,inequalities,struct-bounds}"
    kinds: [wrong-result, overrun]
  - spec: join/concat/shifted-window
    kinds: [wrong-result, overrun]
  - spec: controlflow/guard/unsigned
    kinds: [wrong-result]
  - spec: join/concat/shared-program
    subcases: ["shifted-window/*"]
    kinds: [wrong-result, overrun]
workaround:
  text: Build with -cl-opt-disable.
  options: -cl-opt-disable
reports:
  - https://github.com/intel/llvm/issues/2038
