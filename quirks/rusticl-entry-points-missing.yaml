title: rusticl has no clEnqueueNativeKernel or clCreateProgramWithBuiltInKernels
impact: refused
symptom: Their entries are NULL, so calling them through the loader crashes.
rule:
  text: A device without the feature returns an error code.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueNativeKernel
platforms: ["rusticl"]
claims:
  - spec: "{kernel/native/unclaimed,program/built-in/errors}"
    kinds: [refused]
