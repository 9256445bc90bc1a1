title: PoCL lists cl_khr_subgroups but has no clGetKernelSubGroupInfoKHR
impact: refused
symptom: >
  clGetExtensionFunctionAddressForPlatform returns NULL for clGetKernelSubGroupInfoKHR, and a program that trusts the
  extension string calls a NULL pointer.
rule:
  text: >
    A NULL address means that the function does not exist, and the functions of a listed extension do.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetExtensionFunctionAddressForPlatform
platforms: ["Portable Computing Language"]
claims:
  - spec: platform/extensions/functions/listed
    subcases: ["cl_khr_subgroups"]
    kinds: [wrong-answer]
workaround:
  text: Call clGetKernelSubGroupInfo, which is core from OpenCL 2.1.
