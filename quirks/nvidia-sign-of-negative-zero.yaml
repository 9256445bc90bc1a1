title: sign(-0.0) is +0
impact: wrong-result
symptom: The sign of a zero is lost.
rule:
  text: sign returns a zero unchanged.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#common-functions
platforms: ["NVIDIA CUDA"]
claims:
  - spec: "math/*/exact"
    subcases: ["sign/*"]
    kinds: [wrong-result]
