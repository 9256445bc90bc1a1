title: frexp gives a wrong exponent for denormals under -cl-denorms-are-zero
impact: wrong-result
symptom: Every denormal gives 0.5 and -151, which is neither its own value nor that of zero. ilogb is wrong too.
rule:
  text: A function returns the result for the argument itself, or for zero.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#edge-case-behavior-in-flush-to-zero-mode
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: math/option/denorms-are-zero
    subcases: ["{frexp,ilogb}/*"]
    kinds: [wrong-result]
