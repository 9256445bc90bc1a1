title: PoCL lists cl_khr_subgroup_ballot but has only sub_group_ballot
impact: refused
symptom: >
  The build fails with "Cannot find symbol" for sub_group_broadcast_first, the mask queries and the functions on
  ballots.
rule:
  text: A device that lists the extension has all its functions.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#sub-group-ballot-functions
platforms: ["Portable Computing Language"]
claims:
  - spec: "subgroup/ballot/*"
    kinds: [build-failed]
