title: PoCL takes CL_QUEUE_ON_DEVICE_DEFAULT for a queue on the host
impact: validation
symptom: >
  clCreateCommandQueueWithProperties succeeds with CL_QUEUE_ON_DEVICE_DEFAULT alone, and makes an ordinary queue.
rule:
  text: >
    The flag can only be used with CL_QUEUE_ON_DEVICE.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_ON_DEVICE_DEFAULT
platforms: ["Portable Computing Language"]
claims:
  - spec: context/queue/invalid-properties
    subcases: ["default-on-host"]
    kinds: [accepted]
