title: Image commands take a region that is empty or out of bounds
impact: validation
symptom: >
  Reads, writes, copies, fills and maps succeed, and may touch memory outside the image or its buffer. NVIDIA divides
  by zero on an empty read.
rule:
  text: An empty or out-of-bounds region, and the other mistakes listed for these calls, give CL_INVALID_VALUE.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueReadImage
claims:
  - spec: "image/enqueue/{out-of-bounds,other-side}"
    kinds: [accepted]
  - spec: image/enqueue/empty-window
    kinds: [accepted, crash]
  - spec: image/shared/errors
    subcases: ["*-own-buffer"]
    kinds: [accepted]
