title: An event callback is never called
impact: wrong-answer
symptom: >
  A callback that is registered after its status was reached, for a status that the event skips, or on an event that
  then fails is lost, and code that waits for it hangs.
rule:
  text: Every callback runs once its status has been reached or passed, and before the event is destroyed.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetEventCallback
platforms: ["rusticl", "Oclgrind"]
claims:
  - spec: "event/callback/registered-{early,late}"
    kinds: [wrong-answer]
  - spec: event/failed/callback
    kinds: [wrong-answer]
reports:
  - https://gitlab.freedesktop.org/mesa/mesa/-/issues/10673
