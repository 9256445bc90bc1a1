title: The suggested local size ignores reqd_work_group_size
impact: wrong-answer
symptom: clGetKernelSuggestedLocalWorkSizeKHR returns a size with which the kernel cannot be launched.
rule:
  text: The suggestion is the size that a launch without a local size would use.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetKernelSuggestedLocalWorkSizeKHR
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: workgroup/suggested-size/required-size
    kinds: [wrong-answer]
