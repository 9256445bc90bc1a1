title: Filling a sub-buffer of unaligned host memory is refused
impact: refused
symptom: >
  clEnqueueFillBuffer returns CL_MISALIGNED_SUB_BUFFER_OFFSET for an aligned origin, when the parent uses a host
  pointer that is not aligned.
rule:
  text: The error is about the offset given to clCreateSubBuffer, not about the address.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueFillBuffer
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: buffer/fill/sub-buffer
    subcases: ["*/use-unaligned"]
    kinds: [refused]
  - spec: buffer/sequence/aliases
    subcases: ["use-unaligned/*"]
    kinds: [refused]
workaround:
  text: Fill the parent, or align the host memory.
  spec: buffer/fill/patterns
