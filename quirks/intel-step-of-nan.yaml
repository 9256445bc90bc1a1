title: step returns 0 when an operand is NaN
impact: wrong-result
symptom: >
  step(edge, x) is 0 where x < edge is false because of a NaN.
rule:
  text: step is 0 if x is less than the edge, and 1 in every other case.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#common-functions
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: "math/*/exact"
    subcases: ["step*"]
    kinds: [wrong-result]
