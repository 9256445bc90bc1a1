title: Several of PoCL's math functions are wrong for infinite, huge, tiny or zero arguments
impact: wrong-result
symptom: >
  tanh(INFINITY) is just under 1, vector sin, cos and tan go wrong where one lane is special or very large, and
  atanpi, sinh, cosh, exp and tgamma miss prescribed values or their bound near the ends of their range.
  Float tgamma is also about 30 ULP off near -35.
rule:
  text: Special values are prescribed exactly, and the error bounds hold over the whole range.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#edge-case-behavior
platforms: ["Portable Computing Language"]
claims:
  - spec: "math/{*/bounded,option/denorms-are-zero}"
    subcases: ["{sin,cos,tan,tanh,tgamma,atanpi,sinh,cosh,exp}/*/edges", "tgamma/float*"]
    kinds: [wrong-result]
  - spec: math/pointer/second-result
    subcases: ["sincos*"]
    kinds: [wrong-result]
