title: A second queue barrier lets commands pass the first
impact: wrong-result
symptom: In an out-of-order queue, a command after two barriers starts although the first barrier still waits.
rule:
  text: A barrier holds back every command that is enqueued after it.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueBarrierWithWaitList
platforms: ["Portable Computing Language"]
claims:
  - spec: event/barrier/two-barriers
    subcases: ["out-of-order"]
    kinds: [wrong-result]
workaround:
  text: Name the events in the wait list of each command.
  spec: event/order/out-of-order
