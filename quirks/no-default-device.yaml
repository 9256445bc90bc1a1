title: CL_DEVICE_TYPE_DEFAULT does not find exactly one device
impact: divergence
symptom: >
  clGetDeviceIDs with CL_DEVICE_TYPE_DEFAULT gives CL_DEVICE_NOT_FOUND, or several devices, on a platform that has
  devices.
rule:
  text: >
    One device must be the default, but until a late revision of OpenCL 3.0 that was only recommended.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_TYPE_DEFAULT
claims:
  - spec: platform/list-devices/default
    outcome: "there is not exactly one*"
workaround:
  text: Ask for CL_DEVICE_TYPE_ALL and take the first.
