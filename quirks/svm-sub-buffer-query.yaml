title: CL_MEM_USES_SVM_POINTER is false for a sub-buffer
impact: wrong-answer
symptom: The parent uses an SVM pointer, and the sub-buffer denies it.
rule:
  text: It is true for sub-buffers of such a buffer too.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_USES_SVM_POINTER
claims:
  - spec: svm/as-buffer/query
    subcases: ["sub-buffer"]
    kinds: [wrong-answer]
