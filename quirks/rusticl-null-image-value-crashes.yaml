title: clSetKernelArg crashes on a NULL value for an image
impact: crash-or-hang
symptom: It ends in a segmentation fault.
rule:
  text: A NULL value for an image is an error.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetKernelArg
platforms: ["rusticl"]
claims:
  - spec: kernel/set-errors/image
    subcases: ["null-value"]
    kinds: [crash]
