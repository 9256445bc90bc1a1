title: Failing a user event returns an error
impact: refused
symptom: clSetUserEventStatus with a negative status returns CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST.
rule:
  text: A negative status is valid, and terminates the commands that wait.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetUserEventStatus
platforms: ["Clover"]
claims:
  - spec: "event/failed/{callback,dependent-commands}"
    kinds: [refused]
