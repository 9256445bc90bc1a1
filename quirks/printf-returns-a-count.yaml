title: printf returns a count, not 0
impact: wrong-result
symptom: It returns the number of characters or of arguments, so a kernel that tests for 0 thinks that it failed.
rule:
  text: printf returns 0 on success, and -1 otherwise.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#printf
claims:
  - spec: printf/call/result
    kinds: [wrong-result]
workaround:
  text: Test for a negative result.
