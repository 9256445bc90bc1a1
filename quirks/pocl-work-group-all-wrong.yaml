title: work_group_all returns 0 although every predicate holds
impact: wrong-result
symptom: It shows in three-dimensional groups.
rule:
  text: work_group_all is non-zero if the predicate is non-zero in every work-item.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#work-group-functions
platforms: ["Portable Computing Language"]
claims:
  - spec: subgroup/work-group/votes-and-broadcast
    subcases: ["*/all/*"]
    kinds: [wrong-result]
workaround:
  text: Count the votes with work_group_reduce_add.
  spec: subgroup/work-group/values
