title: Images of one half-float channel are read and written wrongly
impact: wrong-result
symptom: Kernels get garbage from, and store garbage in, CL_R and CL_A images of CL_HALF_FLOAT.
rule:
  text: A half channel converts to and from float.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#conversion-rules-for-half-precision-floating-point-channel-data-type
platforms: ["Portable Computing Language"]
claims:
  - spec: "image/kernel-{read,write}/{formats,saturation}"
    subcases: ["2d/[AR]:HALF_FLOAT"]
    kinds: [wrong-result]
workaround:
  text: Use CL_FLOAT, or four channels.
  spec: image/kernel-write/types
