title: PoCL answers CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES with 4 bytes, not 8
impact: wrong-answer
symptom: >
  clGetDeviceInfo fills only half of the 64-bit field, so an uninitialised variable shows stray capability bits, and a
  wrapper that checks param_value_size_ret reports a wrong size.
rule:
  text: >
    The answer is a bit field, which is 64 bits wide.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES
platforms: ["Portable Computing Language"]
claims:
  - spec: platform/device-info/sizes
    subcases: ["CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES"]
    kinds: [wrong-answer]
workaround:
  text: Set the variable to zero before the query.
