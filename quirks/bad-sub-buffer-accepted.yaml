title: clCreateSubBuffer takes a misaligned origin or a region that is not allowed
impact: validation
symptom: >
  A sub-buffer is made although its origin suits no device, it reaches past its parent, or its parent is itself a
  sub-buffer. Code that relies on this fails on other drivers.
rule:
  text: These give CL_MISALIGNED_SUB_BUFFER_OFFSET, CL_INVALID_VALUE and CL_INVALID_MEM_OBJECT.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateSubBuffer
claims:
  - spec: buffer/sub-buffer/errors
    subcases: ["origin=1", "half-aligned", "nested", "one-too-many"]
    kinds: [accepted]
