title: normalize mishandles zero, infinite and NaN vectors
impact: wrong-result
symptom: normalize of a zero vector, or of one with an infinity, gives NaN, or a NaN gives a number.
rule:
  text: >
    A zero vector is returned as it is, infinities count as 1 and all else as 0, and a NaN makes every component NaN.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#additional-requirements-beyond-c99-tc2
claims:
  - spec: math/geometric/bounded
    subcases: ["normalize*"]
    kinds: [wrong-result]
workaround:
  text: Test the length before normalising.
