title: Intel blames the kernel for a foreign device in clGetKernelWorkGroupInfo
impact: validation
symptom: >
  clGetKernelWorkGroupInfo returns CL_INVALID_KERNEL, not CL_INVALID_DEVICE, for a device that is not in the kernel's
  context.
rule:
  text: >
    A device that is not one of the kernel's gives CL_INVALID_DEVICE.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetKernelWorkGroupInfo
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: workgroup/info/foreign-device
    kinds: [wrong-code]
