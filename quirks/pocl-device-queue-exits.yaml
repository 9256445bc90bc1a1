title: Asking PoCL for a queue on the device ends the process
impact: crash-or-hang
symptom: >
  clCreateCommandQueueWithProperties with CL_QUEUE_ON_DEVICE prints "Device side queue is unimplemented" and exits
  with status 2.
rule:
  text: >
    Properties that the device does not support give CL_INVALID_QUEUE_PROPERTIES.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateCommandQueueWithProperties
platforms: ["Portable Computing Language"]
claims:
  - spec: context/device-queue/unsupported
    subcases: ["create"]
    kinds: [crash]
  - spec: context/queue/invalid-properties
    subcases: ["on-device-in-order"]
    kinds: [crash]
workaround:
  text: Read CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES first.
