title: clSetUserEventStatus takes any status, and waiting hides a failure
impact: validation
symptom: >
  It accepts a positive status, a second call and the event of a command. clWaitForEvents returns CL_SUCCESS for a
  user event that has failed. For the event of a command, some runs get CL_INVALID_VALUE instead.
rule:
  text: >
    The status is set once, on a user event, to CL_COMPLETE or a negative number. Waiting for a failed event is an
    error.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetUserEventStatus
platforms: ["NVIDIA CUDA"]
unstable: true
claims:
  - spec: "event/{user/set-status,failed/user-event}"
    kinds: [accepted, wrong-code]
