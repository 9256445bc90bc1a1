title: fract returns +0 for -0 and for minus infinity
impact: wrong-result
symptom: The fractional part loses its sign.
rule:
  text: fract of -0 and of minus infinity is -0.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#additional-requirements-beyond-c99-tc2
claims:
  - spec: "math/{pointer/second-result,option/denorms-are-zero}"
    subcases: ["fract*"]
    kinds: [wrong-result]
