title: The pitch or address reported for an image is wrong
impact: wrong-answer
symptom: >
  CL_IMAGE_ROW_PITCH of a 1D image is 0 or ignores the descriptor, a map of a 1D or 2D image returns a slice pitch, or
  a map does not point into the host memory.
rule:
  text: >
    The row pitch is the one given, or else that of packed pixels. Images without slices have a slice pitch of 0.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_IMAGE_ROW_PITCH
claims:
  - spec: image/info/image
    subcases: ["*/row-pitch"]
    kinds: [wrong-answer]
  - spec: "image/map/{no-slices,host-pointer}"
    kinds: [wrong-answer]
  - spec: image/info/image
    subcases: ["1d-array/slice-pitch"]
    kinds: [wrong-answer]
