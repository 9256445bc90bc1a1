title: PoCL takes by-value arguments of the wrong size
impact: validation
symptom: >
  clSetKernelArg succeeds for a struct of any size, or for a size that rounds up to the right one, and the kernel gets
  garbage in the rest.
rule:
  text: A size other than that of the type gives CL_INVALID_ARG_SIZE.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetKernelArg
platforms: ["Portable Computing Language"]
claims:
  - spec: kernel/set-errors/size
    kinds: [accepted]
