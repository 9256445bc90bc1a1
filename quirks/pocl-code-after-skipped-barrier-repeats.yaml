title: Code after a barrier that the group skips runs twice, or past the group
impact: wrong-result
symptom: >
  With `if (uniform) barrier(...);` and a false condition, a group of one work-item runs the rest of the kernel twice.
  Where another barrier comes first, larger groups also run a work-item too many, which writes past their range.
rule:
  text: >
    Each work-item follows its own conditions and loop counts, and a barrier that all of them reach changes none of
    that.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#synchronization-functions
platforms: ["Portable Computing Language"]
claims:
  - spec: controlflow/barrier/tiny-groups
    kinds: [wrong-result, overrun]
workaround:
  text: Have PoCL split the kernel at its barriers in its other way, with POCL_WORK_GROUP_METHOD=cbs.
  env: [POCL_WORK_GROUP_METHOD=cbs]
