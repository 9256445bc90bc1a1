title: Kernel queries and clSetKernelExecInfo take invalid arguments
impact: validation
symptom: A wrong size, a missing input, an unknown name or unsupported system pointers give no error.
rule:
  text: These give CL_INVALID_VALUE, or CL_INVALID_OPERATION for a feature that the device lacks.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetKernelExecInfo
claims:
  - spec: "kernel/exec-info/*"
    kinds: [accepted]
  - spec: kernel/sub-group-info/sizes-and-errors
    kinds: [accepted]
  - spec: workgroup/info/bad-arguments
    subcases: ["CL_KERNEL_NUM_ARGS"]
    kinds: [accepted]
