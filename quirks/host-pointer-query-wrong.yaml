title: CL_MEM_HOST_PTR is wrong
impact: wrong-answer
symptom: It is not NULL for a buffer made with CL_MEM_COPY_HOST_PTR, or lacks the origin for a sub-buffer.
rule:
  text: It is the host pointer, plus the origin for a sub-buffer, with CL_MEM_USE_HOST_PTR, and otherwise NULL.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_HOST_PTR
claims:
  - spec: "buffer/info/*buffer"
    subcases: ["CL_MEM_HOST_PTR/*"]
    kinds: [wrong-answer]
