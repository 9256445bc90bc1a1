title: Too large a partition gives another code than CL_INVALID_DEVICE_PARTITION_COUNT
impact: divergence
symptom: >
  clCreateSubDevices returns CL_INVALID_VALUE or CL_DEVICE_PARTITION_FAILED when asked for more compute units than
  there are.
rule:
  text: >
    That mistake has its own code, but the conditions of two others can be read to hold as well.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateSubDevices
claims:
  - spec: "subdevice/partition/{too-many,nested}"
    outcome: "*, not CL_INVALID_DEVICE_PARTITION_COUNT"
reports:
  - https://github.com/pocl/pocl/pull/2308
