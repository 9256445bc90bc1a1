title: Oclgrind crashes when two threads enqueue commands at once
impact: crash-or-hang
symptom: >
  A program that enqueues kernels from several host threads dies of an assertion in Context::notifyKernelBegin, on one
  queue or on several. Transfers on one queue end in a segmentation fault now and then, and retains and releases get lost.
rule:
  text: >
    Every call but those that change a kernel object may be made from several threads at once.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#shared-opencl-objects
platforms: ["Oclgrind"]
unstable: true
claims:
  - spec: "context/threads/{kernels,builds}"
    kinds: [crash, hang, wrong-result, refused]
  - spec: buffer/threads/own-buffers
    kinds: [crash]
  - spec: buffer/threads/references
    kinds: [wrong-answer]
workaround:
  text: Hold one lock around every enqueue, flush, wait, retain and release.
