title: clCreateSubDevices takes counts that cannot be met
impact: validation
symptom: >
  CL_DEVICE_PARTITION_BY_COUNTS with a negative count, or with more compute units than the device has, succeeds
  without CL_INVALID_DEVICE_PARTITION_COUNT.
rule:
  text: >
    A negative count is an error, and so is a total beyond the device's compute units.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateSubDevices
claims:
  - spec: subdevice/partition/too-many
    subcases: ["counts/*"]
    kinds: [accepted]
  - spec: subdevice/partition/nested
    subcases: ["beyond"]
    kinds: [accepted]
