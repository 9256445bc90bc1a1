title: "hypot(x, 0) is not exactly |x|"
impact: wrong-result
symptom: It is one ULP too small for some x.
rule:
  text: With a zero operand hypot equals fabs of the other, as in C99.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#edge-case-behavior
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: "math/{float/bounded,constant/operands}"
    subcases: ["hypot/*/edges", "hypot(0,*"]
    kinds: [wrong-result]
