title: Queued SVM commands do not keep their own arguments
impact: wrong-result
symptom: >
  A free callback gets the caller's list as it is later, and launches that switch an argument between an SVM pointer
  and a buffer fault.
rule:
  text: A command uses the values that it had when it was enqueued.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueSVMFree
platforms: ["NVIDIA CUDA"]
claims:
  - spec: svm/free/callback
    kinds: [wrong-answer]
  - spec: svm/in-kernels/replaced
    kinds: [refused]
workaround:
  text: Keep the list alive, and wait for a launch before changing the kind of an argument.
