title: Intel gives CL_INVALID_VALUE for a host queue's CL_QUEUE_SIZE
impact: validation
symptom: >
  clGetCommandQueueInfo returns CL_INVALID_VALUE in place of CL_INVALID_COMMAND_QUEUE, and a wrapper that expects the
  latter throws.
rule:
  text: >
    A queue that is not valid for the query gives CL_INVALID_COMMAND_QUEUE.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_SIZE
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: context/queue-info/size-on-host
    kinds: [wrong-code]
