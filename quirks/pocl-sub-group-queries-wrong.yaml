title: PoCL's sub-group queries of a kernel are wrong
impact: wrong-answer
symptom: The local size for a count of sub-groups has two dimensions, or CL_KERNEL_MAX_NUM_SUB_GROUPS is 0.
rule:
  text: That local size has one dimension, and the maximum is at least 1.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#kernel-sub-group-info-table
platforms: ["Portable Computing Language"]
claims:
  - spec: "kernel/sub-group-info/{for-count,limits}"
    kinds: [wrong-answer]
