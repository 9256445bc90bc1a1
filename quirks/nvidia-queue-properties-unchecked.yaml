title: NVIDIA makes a queue with properties that it does not have
impact: validation
symptom: An unknown property, or a queue on the device, is accepted.
rule:
  text: These give CL_INVALID_VALUE or CL_INVALID_QUEUE_PROPERTIES.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateCommandQueueWithProperties
platforms: ["NVIDIA CUDA"]
claims:
  - spec: context/queue/invalid-properties
    subcases: ["unknown-name"]
    kinds: [accepted]
  - spec: context/device-queue/unsupported
    subcases: ["create"]
    kinds: [accepted]
