title: A device type that does not exist gives CL_DEVICE_NOT_FOUND
impact: divergence
symptom: >
  clGetDeviceIDs or clCreateContextFromType with a type of 0 returns CL_DEVICE_NOT_FOUND in place of
  CL_INVALID_DEVICE_TYPE, so an unset variable looks like a machine without devices.
rule:
  text: >
    An invalid type has its own code, but it is also true that no device matches it.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetDeviceIDs
claims:
  - spec: platform/list-devices/invalid-type
    outcome: "*returned CL_DEVICE_NOT_FOUND*"
  - spec: context/from-type/invalid-type
    outcome: "*returned CL_DEVICE_NOT_FOUND*"
