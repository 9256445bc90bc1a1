title: Markers and barriers start before they were submitted
impact: wrong-answer
symptom: >
  CL_PROFILING_COMMAND_START is earlier than CL_PROFILING_COMMAND_SUBMIT for commands that do no work on the device.
rule:
  text: A command is queued, submitted, started and ended in that order.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#event-profiling-info-table
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: event/profiling/stages
    subcases: ["marker", "barrier", "svm-free"]
    kinds: [wrong-answer]
