title: A map that the host-access flags forbid is accepted, or gets the wrong code
impact: validation
symptom: >
  Mapping a CL_MEM_HOST_NO_ACCESS or CL_MEM_HOST_READ_ONLY object returns CL_INVALID_VALUE, or succeeds with
  CL_MAP_WRITE_INVALIDATE_REGION.
rule:
  text: Access that the flags forbid gives CL_INVALID_OPERATION.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueMapBuffer
claims:
  - spec: "buffer/host-access/*"
    subcases: ["*/map-*"]
    kinds: [accepted, wrong-code]
  - spec: image/enqueue/host-access
    subcases: ["*/map-*"]
    kinds: [wrong-code]
  - spec: image/shared/buffer-object
    subcases: ["host-access"]
    kinds: [accepted]
