title: clGetKernelArgInfo gives CL_INVALID_VALUE for an index past the last
impact: validation
symptom: The code suggests a wrong query or size.
rule:
  text: An invalid index gives CL_INVALID_ARG_INDEX.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetKernelArgInfo
claims:
  - spec: kernel/argument-info/sizes-and-errors
    subcases: ["one-past"]
    kinds: [wrong-code]
