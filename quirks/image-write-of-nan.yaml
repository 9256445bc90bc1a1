title: write_imagef stores NaN as the largest or least value
impact: wrong-result
symptom: A NaN written to a normalised integer format reads back as 1 or -1.
rule:
  text: The conversion saturates, which turns NaN into 0.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#converting-floating-point-values-to-normalized-integer-channel-data-types
claims:
  - spec: image/kernel-write/nan
    subcases: ["*NORM*"]
    kinds: [wrong-result]
workaround:
  text: Test with isnan before writing.
