title: clGetDeviceIDs leaves num_devices unwritten when it finds no device
impact: divergence
symptom: >
  A program that ignores CL_DEVICE_NOT_FOUND reads an uninitialised count, and then allocates or loops by it.
rule:
  text: >
    The specification does not say what the count holds beside an error.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetDeviceIDs
claims:
  - spec: platform/list-devices/count-of-none
    outcome: "num_devices is not set*"
workaround:
  text: Set the count to zero before the call.
reports:
  - https://github.com/ROCm/hcc/pull/83
  - https://github.com/ihaque/memtestCL/pull/9
