title: A flushed command does not run when its user event completes
impact: wrong-answer
symptom: >
  Polling its status never sees CL_COMPLETE; only a wait runs it.
rule:
  text: A flushed command is issued to the device, and runs once its events have completed.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clFlush
platforms: ["Clover"]
claims:
  - spec: event/flush/behind-user-event
    kinds: [wrong-answer]
