title: PoCL's sub-group functions go wrong in a branch that only some work-items take
impact: wrong-result
symptom: >
  sub_group_ballot counts inactive work-items, and a scan that only the first sub-group makes gives wrong sums.
rule:
  text: A sub-group function needs only its own sub-group, and a ballot counts only the active work-items.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#sub-group-functions
platforms: ["Portable Computing Language"]
claims:
  - spec: subgroup/ballot/ballot-divergent
    kinds: [wrong-result]
  - spec: subgroup/scan/by-first-sub-group
    kinds: [wrong-result]
workaround:
  text: Have every work-item make the call, and use the result only where it is wanted.
  spec: subgroup/scan/by-collectives
