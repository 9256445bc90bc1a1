title: Copies between a 1D image array and a buffer are refused
impact: refused
symptom: They return CL_INVALID_VALUE for regions that lie inside both.
rule:
  text: Every type of image can be copied to and from a buffer.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueCopyImageToBuffer
platforms: ["NVIDIA CUDA"]
claims:
  - spec: "image/{to,from}-buffer/windows"
    subcases: ["1d-array/*"]
    kinds: [refused]
