title: Under -cl-denorms-are-zero, several math functions are wrong even for normal numbers
impact: wrong-result
symptom: >
  rsqrt(FLT_MAX) is twice too large, and atan2 of two denormals is NaN. powr, remainder and remquo
  also miss their results near the smallest numbers.
rule:
  text: The option lets denormal arguments and results become zero, and changes nothing else.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#edge-case-behavior-in-flush-to-zero-mode
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: math/option/denorms-are-zero
    subcases: ["{rsqrt,powr,atan2,atan2pi,remainder,remquo}/*"]
    kinds: [wrong-result]
workaround:
  text: Build without the option.
