title: clWaitForEvents returns early on a second thread
impact: wrong-answer
symptom: When several threads wait for one event, some return while it is still queued.
rule:
  text: The call returns when the events have completed.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clWaitForEvents
platforms: ["rusticl"]
unstable: true
claims:
  - spec: event/threads/waiters
    kinds: [wrong-answer]
