title: Clover's local arguments overlap other local memory
impact: wrong-result
symptom: >
  With several local pointers of different alignments, or a local pointer beside a declared local array, writing one
  changes another.
rule:
  text: Each local argument gets memory of its own.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetKernelArg
platforms: ["Clover"]
claims:
  - spec: kernel/arguments/locals
    kinds: [wrong-result]
  - spec: reduction/arg-max/parallel-arrays
    subcases: ["long/*"]
    kinds: [wrong-result]
workaround:
  text: Declare all the local arrays in the kernel.
  spec: reduction/arg-min/parallel-arrays
