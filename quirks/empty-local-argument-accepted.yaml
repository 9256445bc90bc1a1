title: A local argument of size 0 is accepted before OpenCL 3.1
impact: validation
symptom: clSetKernelArg succeeds, so code that relies on it fails on other drivers.
rule:
  text: Before OpenCL 3.1 a size of 0 gives CL_INVALID_ARG_SIZE.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetKernelArg
platforms: ["NVIDIA CUDA"]
claims:
  - spec: kernel/set-errors/local-size-zero
    kinds: [accepted]
