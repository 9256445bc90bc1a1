title: A marker or barrier completes before earlier commands in an out-of-order queue
impact: wrong-answer
symptom: After waiting for it, they are still queued.
rule:
  text: Without a wait list it waits for every earlier command.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueMarkerWithWaitList
platforms: ["Oclgrind"]
claims:
  - spec: "event/{barrier/without-list,marker/without-list,deprecated/marker}"
    subcases: ["out-of-order"]
    kinds: [wrong-answer]
