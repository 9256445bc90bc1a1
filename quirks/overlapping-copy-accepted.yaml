title: A copy whose source and destination overlap is accepted
impact: validation
symptom: >
  There is no CL_MEM_COPY_OVERLAP for rectangles that share bytes, for overlapping sub-buffers of one parent, or for a
  region copied onto itself. The result is undefined.
rule:
  text: Overlapping regions of one buffer, or of its sub-buffers, give CL_MEM_COPY_OVERLAP.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueCopyBufferRect
claims:
  - spec: "buffer/copy*/between-sub-buffers"
    subcases: ["overlapping/*"]
    kinds: [accepted]
  - spec: buffer/copy-rect/overlap
    kinds: [accepted]
  - spec: buffer/copy/same-buffer
    subcases: ["*/shift=0"]
    kinds: [accepted]
  - spec: image/copy/same-image
    subcases: ["*/overlapping"]
    kinds: [accepted]
