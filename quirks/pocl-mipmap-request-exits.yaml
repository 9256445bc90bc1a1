title: Asking PoCL for mipmaps or samples ends the process
impact: crash-or-hang
symptom: >
  clCreateImage prints "is unimplemented" and exits with status 2.
rule:
  text: An invalid descriptor gives CL_INVALID_IMAGE_DESCRIPTOR.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateImage
platforms: ["Portable Computing Language"]
claims:
  - spec: image/create/bad-descriptor
    subcases: ["*/mip-levels", "*/samples"]
    kinds: [crash]
