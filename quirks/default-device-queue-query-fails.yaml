title: CL_QUEUE_DEVICE_DEFAULT is an error until there is a default queue
impact: divergence
symptom: >
  clGetCommandQueueInfo returns CL_INVALID_VALUE, where a program expects NULL.
rule:
  text: >
    The answer is NULL on a device without on-device queues. It is not given for one that has them but no default yet.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_DEVICE_DEFAULT
claims:
  - spec: context/device-queue/default
    outcome: "CL_QUEUE_DEVICE_DEFAULT gives *"
