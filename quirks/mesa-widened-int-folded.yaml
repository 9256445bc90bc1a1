title: An int that is widened to long is compared and divided as if it were unsigned
impact: wrong-result
symptom: >
  A comparison such as `(long)x < 1L`, or a remainder by a constant, gives the wrong answer for negative x.
rule:
  text: Widening a signed integer keeps its value.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#usual-arithmetic-conversions
platforms: ["rusticl", "Clover"]
claims:
  - spec: types/rewrite/comparisons
    subcases: ["int-as-long/*"]
    kinds: [wrong-result]
  - spec: types/rewrite/arithmetic
    subcases: ["int-as-long/remainder"]
    kinds: [wrong-result]
workaround:
  text: Compare and divide before widening. Turning optimisation off does not help.
reports:
  - https://gitlab.freedesktop.org/mesa/mesa/-/issues/11402
  - https://gitlab.freedesktop.org/mesa/mesa/-/merge_requests/29952
