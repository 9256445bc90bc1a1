title: clSetUserEventStatus on the event of a command gives CL_INVALID_OPERATION
impact: validation
symptom: The code suggests that the status was set twice.
rule:
  text: An event that is no user event gives CL_INVALID_EVENT.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetUserEventStatus
platforms: ["rusticl"]
claims:
  - spec: event/user/set-status
    subcases: ["event-of-a-command"]
    kinds: [wrong-code]
