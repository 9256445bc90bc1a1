title: work_group_all and the logical xor reductions combine predicates bit by bit
impact: wrong-result
symptom: >
  work_group_all(p) returns 0 although every p is non-zero, and the logical xor of a sub-group is wrong, unless each
  predicate is exactly 0 or 1.
rule:
  text: Any non-zero predicate counts as true.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#work-group-functions
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: subgroup/work-group/votes-and-broadcast
    subcases: ["*/any-int/*"]
    kinds: [wrong-result]
  - spec: subgroup/non-uniform/bitwise
    subcases: ["*/logical_*"]
    kinds: [wrong-result]
workaround:
  text: >
    Pass `p != 0`.
