title: clEnqueueUnmapMemObject takes a pointer that is not mapped
impact: validation
symptom: Unmapping twice, or with the wrong pointer or buffer, gives no error.
rule:
  text: A pointer that no map of this object returned gives CL_INVALID_VALUE.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueUnmapMemObject
claims:
  - spec: buffer/map/unmap-errors
    kinds: [accepted]
