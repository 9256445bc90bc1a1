title: Profiling times do not follow the command
impact: wrong-answer
symptom: >
  CL_PROFILING_COMMAND_QUEUED leaves out the time spent waiting for events. On rusticl all the times are constants.
rule:
  text: Each value is the device time, in nanoseconds, at which the command reached that stage.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#event-profiling-info-table
claims:
  - spec: "event/profiling/{held-command,in-order,unit}"
    kinds: [wrong-answer]
