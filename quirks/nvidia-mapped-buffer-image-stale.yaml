title: Mapping a buffer image does not update its host memory
impact: wrong-result
symptom: The host pointer of the buffer under a 1D buffer image keeps old bytes while the image is mapped.
rule:
  text: With CL_MEM_USE_HOST_PTR the host memory holds the latest pixels once the map has completed.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueMapImage
platforms: ["NVIDIA CUDA"]
claims:
  - spec: image/map/host-pointer
    subcases: ["1d-buffer"]
    kinds: [wrong-result]
workaround:
  text: Map the buffer itself.
  spec: buffer/map/host-pointer
