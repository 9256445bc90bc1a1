title: An SVM free may still be running when the command after it has completed
impact: wrong-answer
symptom: >
  Now and then the status of a clEnqueueSVMFree event is CL_SUBMITTED although a command in another queue that waited
  for it is complete.
rule:
  text: A command starts only when the events that it waits for have completed.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueSVMFree
platforms: ["NVIDIA CUDA"]
unstable: true
claims:
  - spec: event/wait-list/other-queue
    subcases: ["svm-free"]
    kinds: [wrong-answer]
