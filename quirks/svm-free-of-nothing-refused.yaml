title: clEnqueueSVMFree refuses an empty list
impact: refused
symptom: It returns CL_INVALID_VALUE for a count of 0 and a NULL list.
rule:
  text: Only a count and a list that disagree are an error.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueSVMFree
claims:
  - spec: svm/free/nothing
    kinds: [refused]
