title: Clover's local arguments overlap
impact: wrong-result
symptom: With several local pointers of different alignments, writing one changes another.
rule:
  text: Each local argument gets memory of its own.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetKernelArg
platforms: ["Clover"]
claims:
  - spec: kernel/arguments/locals
    kinds: [wrong-result]
workaround:
  text: Declare the local arrays in the kernel.
