title: A loop with a count for each work-item takes another's count
impact: wrong-result
symptom: >
  In a kernel with barriers, a loop whose trip count or break differs between work-items runs the same number of
  rounds in all of them. It shows after the last barrier of a uniform loop, and in some shapes of group.
rule:
  text: >
    Each work-item follows its own conditions and loop counts, and a barrier that all of them reach changes none of
    that.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#synchronization-functions
platforms: ["Portable Computing Language"]
claims:
  - spec: controlflow/barrier/deep-nests
    subcases: ["*/work=item-loop/*"]
    kinds: [wrong-result]
  - spec: controlflow/barrier/uniform-nests
    subcases: ["work=item-loop/*/place=trailing/*"]
    kinds: [wrong-result]
  - spec: controlflow/barrier/group-shapes
    subcases: ["work=loop-break/*"]
    kinds: [wrong-result]
  - spec: controlflow/barrier/deep-nests
    subcases: ["*/work=item-loop/*"]
    kinds: [hang]
workaround:
  text: Have PoCL split the kernel at its barriers in its other way, with POCL_WORK_GROUP_METHOD=cbs.
  env: [POCL_WORK_GROUP_METHOD=cbs]
