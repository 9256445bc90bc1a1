title: A value loaded before a barrier is loaded again after it
impact: wrong-result
symptom: >
  A work-item reads a neighbour's cell of local or global memory, waits at a barrier, and the cell is then
  overwritten. The variable holds the new value. Exchanges, reversals and Stockham FFTs in local memory give wrong
  results.
rule:
  text: A private variable belongs to one work-item, and keeps its value across a barrier.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#synchronization-functions
platforms: ["Portable Computing Language"]
claims:
  - spec: controlflow/across-barrier/loaded-value
    kinds: [wrong-result]
  - spec: controlflow/algorithm/in-a-row
    subcases: ["algorithm=stockham/*"]
    kinds: [wrong-result]
  - spec: "reduction/{*/butterfly,scan/padded-unrolled,axis/two-folds-then-map}"
    kinds: [wrong-result]
workaround:
  text: Have PoCL split the kernel at its barriers in its other way, with POCL_WORK_GROUP_METHOD=cbs.
  env: [POCL_WORK_GROUP_METHOD=cbs]
reports:
  - https://github.com/pocl/pocl/pull/2269
