title: lgamma_r stores the wrong sign
impact: wrong-result
symptom: >
  For zero and the negative integers the sign is 1 or -1 in place of 0. On some drivers it is wrong for other
  arguments too.
rule:
  text: The sign is that of the gamma function, and 0 at its poles.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#additional-requirements-beyond-c99-tc2
claims:
  - spec: "math/{pointer/second-result,option/denorms-are-zero}"
    subcases: ["lgamma_r*"]
    kinds: [wrong-result]
