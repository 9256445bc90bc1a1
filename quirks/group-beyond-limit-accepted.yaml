title: A group larger than the reported limit is accepted
impact: validation
symptom: >
  clEnqueueNDRangeKernel takes a local size beyond CL_KERNEL_WORK_GROUP_SIZE, or one whose product is beyond the
  device's limit, without CL_INVALID_WORK_GROUP_SIZE.
rule:
  text: >
    A group may have no more work-items than the kernel's limit.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueNDRangeKernel
claims:
  - spec: workgroup/limit/beyond-device
    subcases: ["product=*"]
    kinds: [accepted]
  - spec: workgroup/limit/beyond-kernel
    kinds: [accepted]
