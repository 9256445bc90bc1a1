title: An SVM free may complete while the command that it waits for has not
impact: wrong-answer
symptom: >
  Now and then a clEnqueueSVMFree is complete while a write in another queue, which is in its wait list, still reports
  CL_SUBMITTED.
rule:
  text: A command starts only when the events that it waits for have completed.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueSVMFree
platforms: ["NVIDIA CUDA"]
unstable: true
claims:
  - spec: event/wait-list/other-queue
    subcases: ["svm-free"]
    kinds: [wrong-answer]
