title: A copy between two layers of one image array is refused
impact: refused
symptom: clEnqueueCopyImage returns CL_MEM_COPY_OVERLAP for regions in different layers.
rule:
  text: Only regions that overlap are an error.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueCopyImage
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: image/copy/same-image
    subcases: ["*-array/*/adjacent"]
    kinds: [refused]
workaround:
  text: Copy through a second image.
  spec: image/copy/types
