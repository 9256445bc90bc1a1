title: CL_KERNEL_LOCAL_MEM_SIZE leaves out local memory that the kernel uses
impact: wrong-answer
symptom: >
  clGetKernelWorkGroupInfo reports 0, or counts local arrays but not the sizes given to clSetKernelArg, so a tuner
  that checks it against the device's local memory picks tiles that do not fit.
rule:
  text: >
    The size includes local variables, and local arguments as they are set.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_LOCAL_MEM_SIZE
claims:
  - spec: workgroup/info/local-memory
    subcases: ["array", "one-argument", "two-arguments"]
    kinds: [wrong-answer]
workaround:
  text: Add up the sizes on the host.
reports:
  - https://github.com/KhronosGroup/OpenCL-Docs/issues/612
