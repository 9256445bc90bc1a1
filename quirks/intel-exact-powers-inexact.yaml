title: pown(x, 0) and half_exp2(0) are not exactly 1
impact: wrong-result
symptom: They return 1.0000001 and 0.99993.
rule:
  text: These results are prescribed exactly, for the half_ functions too.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#additional-requirements-beyond-c99-tc2
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: "math/{float/bounded,option/denorms-are-zero}"
    subcases: ["pown/*/edges"]
    kinds: [wrong-result]
  - spec: math/reduced/half-and-native
    subcases: ["half_exp2/*"]
    kinds: [wrong-result]
