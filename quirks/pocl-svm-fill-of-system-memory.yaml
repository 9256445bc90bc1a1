title: clEnqueueSVMMemFill crashes on memory from malloc
impact: crash-or-hang
symptom: The device claims fine-grained system SVM, and the fill ends in a segmentation fault.
rule:
  text: With system SVM any host memory is shared.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueSVMMemFill
platforms: ["Portable Computing Language"]
claims:
  - spec: svm/fill/system-memory
    kinds: [crash]
workaround:
  text: Allocate with clSVMAlloc.
  spec: svm/fill/patterns
