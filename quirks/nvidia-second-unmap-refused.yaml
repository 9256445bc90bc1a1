title: A region that was mapped twice can be unmapped only once
impact: refused
symptom: With CL_MEM_USE_HOST_PTR both maps return one pointer, and the second unmap gives CL_INVALID_VALUE.
rule:
  text: Each map is matched by one unmap.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#unmapping-mapped-memory
platforms: ["NVIDIA CUDA"]
claims:
  - spec: buffer/map/several
    subcases: ["identical-reads/use*"]
    kinds: [refused]
