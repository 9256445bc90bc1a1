title: An inner loop's counter is lost after a per-item loop
impact: wrong-result
symptom: >
  A variable that is set to the counter of an inner loop keeps its old value in work-items that did enter the outer
  loop.
rule:
  text: As in C, an assignment in a loop takes effect whenever the body runs.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#the-opencl-c-programming-language
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: controlflow/loop/inner-counter
    kinds: [wrong-result]
workaround:
  text: Build with -cl-opt-disable.
  options: -cl-opt-disable
