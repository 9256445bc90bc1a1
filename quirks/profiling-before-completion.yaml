title: Profiling times are given for a command that has not completed
impact: validation
symptom: clGetEventProfilingInfo succeeds, with values that are not final.
rule:
  text: Until the command completes, the call gives CL_PROFILING_INFO_NOT_AVAILABLE.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetEventProfilingInfo
claims:
  - spec: event/profiling/not-available
    subcases: ["incomplete"]
    kinds: [accepted]
