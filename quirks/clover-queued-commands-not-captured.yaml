title: Clover does not keep the arguments and buffers of a queued command
impact: wrong-result
symptom: >
  A kernel that waits in the queue runs with the arguments that were set later, and a buffer that is released while a
  copy waits is freed under it.
rule:
  text: >
    A command uses the arguments that it had when it was enqueued, and its memory objects live until it has finished.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#setting-kernel-arguments
platforms: ["Clover"]
unstable: true
claims:
  - spec: kernel/arguments/fixed-at-enqueue
    kinds: [wrong-result]
  # The kernel gets the smaller local arrays that were set later, and writes past them.
  - spec: kernel/arguments/fixed-at-enqueue
    subcases: ["local-sizes"]
    kinds: [crash]
  - spec: event/order/graph
    kinds: [wrong-result]
  - spec: event/threads/enqueue
    kinds: [wrong-result]
  - spec: buffer/lifetime/released-while-queued
    kinds: [crash]
workaround:
  text: Call clFinish before setting arguments again or releasing a buffer.
  spec: kernel/arguments/kept
