title: Waiting on PoCL's basic device returns before a held command has run
impact: wrong-result
symptom: >
  clFinish, clWaitForEvents and blocking reads return at once while the command still waits for a user event, or
  for another thread's command, so the host reads stale data.
rule:
  text: These calls return only when the commands have completed.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clFinish
platforms: ["Portable Computing Language"]
unstable: true
claims:
  - spec: "event/blocking/*"
    kinds: [wrong-result]
  - spec: event/wait/every-event
    kinds: [wrong-result, crash]
  - spec: event/threads/waiters
    kinds: [wrong-answer]
  - spec: context/threads/kernels
    subcases: ["one-queue"]
    kinds: [wrong-result]
workaround:
  text: Use the threaded CPU device.
  env: [POCL_DEVICES=pthread]
