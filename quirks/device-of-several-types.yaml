title: CL_DEVICE_TYPE has several bits set
impact: divergence
symptom: >
  A comparison such as type == CL_DEVICE_TYPE_CPU is false, and the one device is listed as a CPU, a GPU and an
  accelerator.
rule:
  text: >
    A device has a single type, but until a late revision of OpenCL 3.0 it could combine them.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_TYPE
claims:
  - spec: platform/device-info/type
    outcome: "CL_DEVICE_TYPE is the combination*"
workaround:
  text: Test the bit with &.
