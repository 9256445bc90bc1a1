title: PoCL miscounts sub-groups
impact: wrong-result
symptom: >
  get_num_sub_groups and get_enqueued_num_sub_groups return too few, even 0, in 2D and 3D groups and where a required
  sub-group size does not divide the group.
rule:
  text: >
    The count covers every sub-group id of the work-group, and the enqueued count equals it for uniform groups.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#table-subgroup-work-item-functions
platforms: ["Portable Computing Language"]
claims:
  - spec: "subgroup/layout/{consistent,enqueued-count}"
    kinds: [wrong-result]
reports:
  - https://github.com/pocl/pocl/pull/2195
