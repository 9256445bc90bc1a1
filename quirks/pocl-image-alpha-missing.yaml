title: Reading an image without an alpha channel gives alpha 0
impact: wrong-result
symptom: >
  read_imagei and read_imageui on CL_R and CL_RG images, and every read of their clamp border, return 0 in w.
rule:
  text: A missing alpha reads as 1, on the border too.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#mapping-image-channels-to-color-values-returned-by-read_image-and-color-values-passed-to-write_image-to-image-channels
platforms: ["Portable Computing Language"]
claims:
  - spec: "image/kernel-read/{border,missing-channels}"
    subcases: ["*/R:*", "*/RG:*"]
    kinds: [wrong-result]
workaround:
  text: Use an RGBA format, or set w yourself.
  spec: image/kernel-read/samplerless
reports:
  - https://github.com/pocl/pocl/pull/2255
