title: A kernel with a long name aborts PoCL
impact: crash-or-hang
symptom: >
  The name becomes a file name, and the launch ends with "Final linking of kernel failed".
rule:
  text: Names of kernels are C identifiers, of any length.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateKernel
platforms: ["Portable Computing Language"]
claims:
  - spec: kernel/create/long-name
    kinds: [crash]
