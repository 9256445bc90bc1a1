title: Events have profiling times though the queue was made without profiling
impact: validation
symptom: >
  clGetEventProfilingInfo succeeds without CL_QUEUE_PROFILING_ENABLE, and the same program gets
  CL_PROFILING_INFO_NOT_AVAILABLE on other drivers.
rule:
  text: >
    The query fails for a command of a queue that does not profile.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetEventProfilingInfo
claims:
  - spec: context/queue/profiling
    subcases: ["*/off"]
    kinds: [accepted]
  - spec: event/profiling/not-available
    subcases: ["plain-queue"]
    kinds: [accepted]
