title: Barriers in both arms of a uniform branch crash a 2D launch
impact: crash-or-hang
symptom: >
  A kernel with an exchange in each arm of an if-else that the whole group takes alike, and a per-item branch between
  the barriers, ends in a segmentation fault.
rule:
  text: >
    Each work-item follows its own conditions and loop counts, and a barrier that all of them reach changes none of
    that.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#synchronization-functions
platforms: ["Portable Computing Language"]
claims:
  - spec: controlflow/barrier/uniform-nests
    subcases: ["*/frame=if-else/*"]
    kinds: [crash]
workaround:
  text: Have PoCL split the kernel at its barriers in its other way, with POCL_WORK_GROUP_METHOD=cbs.
  env: [POCL_WORK_GROUP_METHOD=cbs]
