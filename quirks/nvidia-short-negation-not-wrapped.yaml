title: Negating 32768 in 16 bits loses the sign
impact: wrong-result
symptom: A ushort that is multiplied by 65535, cut to 16 bits and read as a short gives 32768 in place of -32768.
rule:
  text: Unsigned arithmetic wraps, and a short is sign-extended.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#usual-arithmetic-conversions
platforms: ["NVIDIA CUDA"]
claims:
  - spec: types/rewrite/arithmetic
    subcases: ["ushort-as-uint/wrap-then-extend"]
    kinds: [wrong-result]
workaround:
  text: Build with -cl-opt-disable.
  options: -cl-opt-disable
