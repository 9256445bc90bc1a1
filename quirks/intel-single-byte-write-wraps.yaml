title: write_imageui wraps in a CL_R, CL_UNSIGNED_INT8 image
impact: wrong-result
symptom: >
  256 is stored as 0.
rule:
  text: Integer writes saturate.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#conversion-rules-for-signed-and-unsigned-integer-channel-data-types
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: image/kernel-write/saturation
    subcases: ["2d/R:UNSIGNED_INT8"]
    kinds: [wrong-result]
workaround:
  text: Clamp the value first.
  spec: image/kernel-write/formats
