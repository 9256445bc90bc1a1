title: Even the simplest kernel has a lower group limit than the device
impact: divergence
symptom: >
  CL_KERNEL_WORK_GROUP_SIZE is far below CL_DEVICE_MAX_WORK_GROUP_SIZE for every kernel, so a program that sizes
  groups by the device alone is over the limit. The driver may even pick a larger group itself.
rule:
  text: >
    A kernel's limit may be any number up to the device's.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_WORK_GROUP_SIZE
claims:
  - spec: workgroup/info/group-size
    outcome: "even the simplest kernel*"
  - spec: "workgroup/*"
    outcome: "the driver chose a larger group*"
workaround:
  text: Size groups by CL_KERNEL_WORK_GROUP_SIZE.
