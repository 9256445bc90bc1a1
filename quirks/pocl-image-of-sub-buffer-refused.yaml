title: An image cannot be made of a sub-buffer
impact: refused
symptom: clCreateImage returns CL_INVALID_MEM_OBJECT.
rule:
  text: The memory object of a buffer image may be any buffer.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#image-descriptor
platforms: ["Portable Computing Language"]
claims:
  - spec: image/shared/sub-buffer
    kinds: [refused]
