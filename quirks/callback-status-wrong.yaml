title: An event callback gets the wrong status
impact: wrong-answer
symptom: >
  The callback of a failed event is given CL_COMPLETE, so the failure goes unseen. A CL_RUNNING callback on a user
  event is given CL_COMPLETE too.
rule:
  text: A callback gets the status that it was registered for, or a negative one if the command was terminated.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetEventCallback
platforms: ["Portable Computing Language", "Intel(R) OpenCL", "NVIDIA CUDA"]
claims:
  - spec: "event/failed/{callback,dependent-commands}"
    kinds: [wrong-answer]
  - spec: event/callback/registered-early
    subcases: ["user-event/CL_RUNNING"]
    kinds: [wrong-answer]
  - spec: event/callback/registered-early
    subcases: ["marker/CL_RUNNING"]
    kinds: [wrong-answer]
workaround:
  text: Ask for CL_EVENT_COMMAND_EXECUTION_STATUS after the callback.
reports:
  - https://gitlab.freedesktop.org/mesa/mesa/-/issues/10673
