title: PoCL picks a group so large that private arrays overflow its stack
impact: crash-or-hang
symptom: >
  A kernel with a few KiB of private data and a barrier ends in a segmentation fault when local_work_size is NULL.
rule:
  text: The driver chooses a group size that works, or reports CL_OUT_OF_RESOURCES.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueNDRangeKernel
platforms: ["Portable Computing Language"]
claims:
  - spec: types/array/large-in-any-group
    kinds: [crash]
workaround:
  text: Pass a small local size.
  spec: types/array/large
reports:
  - https://github.com/pocl/pocl/issues/1213
  - https://github.com/pocl/pocl/issues/1525
