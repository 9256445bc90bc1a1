title: A NULL memory object, pattern, origin or region crashes the call
impact: crash-or-hang
symptom: A transfer or fill that should return an error ends in a segmentation fault.
rule:
  text: A NULL object gives CL_INVALID_MEM_OBJECT, and a NULL pattern, origin or region CL_INVALID_VALUE.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueCopyBufferRect
claims:
  - spec: "{buffer,image}/enqueue/null-{objects,window}"
    kinds: [crash]
  - spec: "{buffer,svm}/fill/errors"
    subcases: ["null-pattern"]
    kinds: [crash]
