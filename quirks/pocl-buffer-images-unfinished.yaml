title: Images in a buffer cannot be copied, filled or queried
impact: crash-or-hang
symptom: >
  Commands on a CL_MEM_OBJECT_IMAGE1D_BUFFER crash or return CL_INVALID_MEM_OBJECT, and get_image_width on one is an
  undefined symbol.
rule:
  text: Image commands and queries take every type of image.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueCopyImage
platforms: ["Portable Computing Language"]
claims:
  - spec: "image/*"
    subcases: ["*1d-buffer*", "to-own-buffer"]
    kinds: [crash, refused, wrong-code]
  - spec: image/kernel-query/1d-and-arrays
    kinds: [crash]
