title: PoCL lists cl_intel_subgroups but lacks some of its functions
impact: refused
symptom: >
  The build fails with "Cannot find symbol" for intel_sub_group_shuffle_up or the block reads and writes.
rule:
  text: A device that lists an extension has all its functions.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#sub-group-functions
platforms: ["Portable Computing Language"]
claims:
  - spec: "subgroup/{block/*,shuffle/two-sources}"
    kinds: [build-failed]
