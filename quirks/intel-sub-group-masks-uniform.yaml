title: get_sub_group_eq_mask and its relatives are the same in every work-item
impact: wrong-result
symptom: Each work-item gets the mask of lane 0.
rule:
  text: Each mask depends on the caller's own lane.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#sub-group-ballot-functions
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: subgroup/ballot/masks
    kinds: [wrong-result]
workaround:
  text: Compute the mask from get_sub_group_local_id.
