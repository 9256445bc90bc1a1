title: clEnqueueSVMMigrateMem takes a range past its allocation
impact: validation
symptom: It succeeds, or returns CL_INVALID_OPERATION.
rule:
  text: Such a range gives CL_INVALID_VALUE.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueSVMMigrateMem
claims:
  - spec: svm/migrate/errors
    subcases: ["one-too-many"]
    kinds: [accepted, wrong-code]
