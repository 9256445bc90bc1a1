title: Oclgrind refuses a NULL device in clGetKernelWorkGroupInfo
impact: refused
symptom: >
  clGetKernelWorkGroupInfo returns CL_INVALID_DEVICE for a NULL device, though the kernel has only one.
rule:
  text: >
    The device may be NULL where the kernel has a single device.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetKernelWorkGroupInfo
platforms: ["Oclgrind"]
claims:
  - spec: workgroup/info/null-device
    kinds: [refused]
workaround:
  text: Name the device.
  spec: workgroup/info/sizes
