title: An atomic under a guard on one row of a 2D range gives a wrong total
impact: wrong-result
symptom: >
  With `if (get_global_id(1) == 1)` around an atomic whose address depends on that id, the total is garbage.
rule:
  text: Every work-item's atomic call takes effect.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#atomic-legacy
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: controlflow/guard/single-item-atomic
    subcases: ["use=atomic/*"]
    kinds: [wrong-result]
workaround:
  text: Build with -cl-opt-disable.
  options: -cl-opt-disable
