title: clSetKernelArg takes a NULL image or sampler, or an image with the wrong access
impact: validation
symptom: >
  A write-only image is accepted for a read_only parameter and the reverse, and a NULL is accepted or crashes.
rule:
  text: These give CL_INVALID_ARG_VALUE, CL_INVALID_MEM_OBJECT or CL_INVALID_SAMPLER.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetKernelArg
claims:
  - spec: "kernel/set-errors/{image,sampler}"
    kinds: [accepted]
