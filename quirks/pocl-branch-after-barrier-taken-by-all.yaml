title: After the last barrier of a loop, every work-item takes the first one's branch
impact: wrong-result
symptom: >
  In a uniform loop that skips its barrier in some rounds, `if (id < n)` after that barrier runs in the whole group.
rule:
  text: A barrier does not change which way a work-item goes at a later branch.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#synchronization-functions
platforms: ["Portable Computing Language"]
claims:
  - spec: "controlflow/barrier/{trailing-branch,deep-nests,uniform-nests}"
    subcases: ["*work=if/*place=trailing/*"]
    kinds: [wrong-result]
workaround:
  text: Have PoCL split the kernel at its barriers in its other way, with POCL_WORK_GROUP_METHOD=cbs.
  env: [POCL_WORK_GROUP_METHOD=cbs]
