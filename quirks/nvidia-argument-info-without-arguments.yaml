title: A kernel without arguments cannot be built with -cl-kernel-arg-info
impact: refused
symptom: >
  The whole program fails with a ptxas syntax error near '}'.
rule:
  text: The option only stores information about the arguments.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#compiler-options
platforms: ["NVIDIA CUDA"]
claims:
  - spec: kernel/argument-info/no-arguments
    kinds: [build-failed]
workaround:
  text: Leave the option out, or give the kernel an argument.
  spec: kernel/launch/no-arguments
