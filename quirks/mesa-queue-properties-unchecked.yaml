title: Mesa makes a queue with properties that it does not have
impact: validation
symptom: >
  An out-of-order queue, a queue on the device or one with an unknown flag is made without CL_INVALID_QUEUE_PROPERTIES
  or CL_INVALID_VALUE, so trying to make one is no test for the feature. An unknown name gives CL_INVALID_PROPERTY.
rule:
  text: >
    Properties that the device does not support give CL_INVALID_QUEUE_PROPERTIES, and invalid ones CL_INVALID_VALUE.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateCommandQueueWithProperties
platforms: ["rusticl", "Clover"]
claims:
  - spec: context/queue/flags
    subcases: ["*/out-of-order", "*/both"]
    kinds: [accepted]
  - spec: context/queue/unknown-flag
    kinds: [accepted]
  - spec: context/queue/invalid-properties
    kinds: [accepted, wrong-code]
  - spec: context/device-queue/unsupported
    subcases: ["create"]
    kinds: [accepted]
workaround:
  text: Read CL_DEVICE_QUEUE_PROPERTIES first.
