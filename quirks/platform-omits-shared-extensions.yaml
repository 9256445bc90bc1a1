title: CL_PLATFORM_EXTENSIONS leaves out extensions that all devices have
impact: divergence
symptom: >
  A program that looks for cl_khr_fp64 or the like in the platform's extensions concludes that it is missing.
rule:
  text: >
    The current text asks the platform to list what all its devices share. Older texts do not.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_PLATFORM_EXTENSIONS
claims:
  - spec: platform/extensions/shared
    outcome: "CL_PLATFORM_EXTENSIONS leaves out*"
workaround:
  text: Read CL_DEVICE_EXTENSIONS.
