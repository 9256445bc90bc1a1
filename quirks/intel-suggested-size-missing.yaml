title: Intel's OpenCL 3.1 platform lacks clGetKernelSuggestedLocalWorkSize
impact: refused
symptom: >
  The entry of clGetKernelSuggestedLocalWorkSize in the dispatch table is NULL, though the platform reports OpenCL
  3.1, so a loader has nothing to call.
rule:
  text: >
    The function is part of OpenCL 3.1.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetKernelSuggestedLocalWorkSize
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: "workgroup/suggested-size/*"
    subcases: ["core/*"]
    kinds: [refused]
workaround:
  text: Get clGetKernelSuggestedLocalWorkSizeKHR from clGetExtensionFunctionAddressForPlatform.
