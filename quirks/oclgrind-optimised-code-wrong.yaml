title: Oclgrind misreads some of its own optimiser's output
impact: wrong-result
symptom: A switch on a work-item id, or a sort that compares pairs, gives wrong results under Oclgrind alone.
rule:
  text: Optimisation does not change what a kernel with defined behaviour computes.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#the-opencl-c-programming-language
platforms: ["Oclgrind"]
claims:
  - spec: controlflow/barrier/group-shapes
    subcases: ["work=switch/*"]
    kinds: [wrong-result]
  - spec: join/relational/sort-merge
    kinds: [wrong-result]
workaround:
  text: Build with -cl-opt-disable.
  options: -cl-opt-disable
