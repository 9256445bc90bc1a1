title: A bad launch gets a code that points elsewhere
impact: validation
symptom: >
  A queue of another context or too large a group gives CL_INVALID_KERNEL_ARGS, and an offset that overflows
  CL_OUT_OF_RESOURCES.
rule:
  text: These give CL_INVALID_CONTEXT, CL_INVALID_WORK_ITEM_SIZE and CL_INVALID_GLOBAL_OFFSET.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueNDRangeKernel
platforms: ["NVIDIA CUDA"]
claims:
  - spec: "workgroup/{launch/bad-objects,launch/offset-overflow,limit/beyond-device}"
    kinds: [wrong-code]
  - spec: "kernel/{launch,task}/errors"
    subcases: ["foreign-queue"]
    kinds: [accepted]
