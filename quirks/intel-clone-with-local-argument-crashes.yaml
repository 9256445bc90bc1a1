title: clCloneKernel crashes when a local argument is set
impact: crash-or-hang
symptom: It ends in a segmentation fault.
rule:
  text: A clone has all the arguments of its source.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCloneKernel
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: kernel/clone/arguments
    subcases: ["local-sizes"]
    kinds: [crash]
workaround:
  text: Set that argument after cloning.
  spec: kernel/clone/independent
