title: Partitioning equally by all the compute units succeeds
impact: divergence
symptom: >
  clCreateSubDevices gives one sub-device as large as its parent, where other drivers return
  CL_DEVICE_PARTITION_FAILED.
rule:
  text: >
    The scheme makes as many parts as fit, and the call fails if the device cannot be partitioned further. One part
    fits both readings.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateSubDevices
claims:
  - spec: subdevice/partition/whole
    outcome: "partitioning equally by all*"
