title: clCloneKernel crashes when a buffer argument is NULL
impact: crash-or-hang
symptom: It ends in a segmentation fault.
rule:
  text: A clone has the arguments of its source, and NULL is a valid buffer argument.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCloneKernel
platforms: ["Portable Computing Language"]
claims:
  - spec: kernel/clone/arguments
    subcases: ["null-buffer"]
    kinds: [crash]
workaround:
  text: Set that argument after cloning.
  spec: kernel/clone/independent
