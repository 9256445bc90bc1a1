title: rusticl's images in a buffer use the wrong offsets
impact: wrong-result
symptom: >
  Transfers on a CL_MEM_OBJECT_IMAGE1D_BUFFER count pixels as bytes, the origin of a sub-buffer is ignored, and a
  buffer that uses host memory is refused.
rule:
  text: A buffer image is its buffer, seen as pixels.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#image-descriptor
platforms: ["rusticl"]
claims:
  - spec: "image/*"
    subcases: ["*1d-buffer*"]
    kinds: [wrong-result, refused]
  - spec: "image/{shared,from-buffer}/sub-buffer"
    kinds: [wrong-result]
workaround:
  text: Make the transfers on the buffer itself.
  spec: buffer/write/ranges
