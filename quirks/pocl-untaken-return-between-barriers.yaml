title: An early return that is never taken makes work-items run the wrong branch
impact: wrong-result
symptom: >
  A bounds check such as `if (i >= n) return;` inside a per-item branch or loop, in a kernel with barriers, makes
  every work-item follow the first one, although none returns. Some versions crash in the compiler instead.
rule:
  text: >
    Each work-item follows its own conditions and loop counts, and a barrier that all of them reach changes none of
    that.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#synchronization-functions
platforms: ["Portable Computing Language"]
claims:
  - spec: controlflow/barrier/untaken-return
    kinds: [wrong-result, crash]
  - spec: controlflow/barrier/untaken-trap
    kinds: [crash]
workaround:
  text: Have PoCL split the kernel at its barriers in its other way, with POCL_WORK_GROUP_METHOD=cbs.
  env: [POCL_WORK_GROUP_METHOD=cbs]
reports:
  - https://github.com/pocl/pocl/pull/2235
  - https://github.com/JuliaGPU/OpenCL.jl/pull/460
