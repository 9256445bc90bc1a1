title: Oclgrind gives CL_INVALID_VALUE for a NULL second device
impact: validation
symptom: >
  clCreateContext with a NULL after the first device returns CL_INVALID_VALUE, as it does for any list of two, and not
  CL_INVALID_DEVICE.
rule:
  text: >
    A list with an invalid device gives CL_INVALID_DEVICE.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateContext
platforms: ["Oclgrind"]
claims:
  - spec: context/from-list/bad-list
    subcases: ["second=null"]
    kinds: [wrong-code]
