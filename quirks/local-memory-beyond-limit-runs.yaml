title: A kernel runs with more local memory than the device reports
impact: divergence
symptom: >
  A local argument larger than CL_DEVICE_LOCAL_MEM_SIZE works, and the same launch gives CL_OUT_OF_RESOURCES on other
  drivers.
rule:
  text: >
    A launch fails if resources are short, but a driver need not hold it to the reported size.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_LOCAL_MEM_SIZE
claims:
  - spec: workgroup/limit/beyond-local-memory
    outcome: "runs a kernel with twice*"
