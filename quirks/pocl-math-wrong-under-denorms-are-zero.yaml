title: Under -cl-denorms-are-zero, atan2 of two huge numbers is 0
impact: wrong-result
symptom: atan2(FLT_MAX, FLT_MAX) is 0 in place of pi/4. hypot and erfc also miss their bounds near the ends of the range.
rule:
  text: The option lets denormal arguments and results become zero, and changes nothing else.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#edge-case-behavior-in-flush-to-zero-mode
platforms: ["Portable Computing Language"]
claims:
  - spec: math/option/denorms-are-zero
    subcases: ["{atan2,hypot,erfc}/*"]
    kinds: [wrong-result]
workaround:
  text: Build without the option.
