title: An SVM command with an invalid wait list corrupts the heap
impact: crash-or-hang
symptom: >
  After clEnqueueSVMMigrateMem or clEnqueueSVMFree was given a bad list, the process aborts with "double free or
  corruption".
rule:
  text: An invalid wait list gives an error code, and nothing is enqueued.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueSVMMigrateMem
platforms: ["Portable Computing Language"]
unstable: true
claims:
  - spec: "event/enqueue-errors/*"
    subcases: ["svm-*"]
    kinds: [crash]
