title: rusticl has no clCreateSubDevices
impact: refused
symptom: >
  The entry of clCreateSubDevices in the dispatch table is NULL, so a program that tries to partition the device gets
  no error code back: the loader has nothing to call.
rule:
  text: >
    The function is part of OpenCL 1.2, and gives CL_INVALID_VALUE for a scheme that the device lacks.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateSubDevices
platforms: ["rusticl"]
claims:
  - spec: "subdevice/partition/*"
    kinds: [refused]
workaround:
  text: Read CL_DEVICE_PARTITION_PROPERTIES first.
