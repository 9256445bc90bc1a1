title: Oclgrind cannot run some of its own optimiser's output
impact: refused
symptom: >
  clCreateKernel returns CL_INVALID_KERNEL_NAME for a kernel that exists, after the optimiser has turned a rotation, a
  saturating sum or a loop exit into an instruction that the interpreter lacks.
rule:
  text: Every kernel of a program that has been built can be created.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateKernel
platforms: ["Oclgrind"]
claims:
  - spec: types/rewrite/idioms
    kinds: [refused]
  - spec: controlflow/barrier/group-shapes
    subcases: ["work=loop-break/*"]
    kinds: [refused]
workaround:
  text: Build with -cl-opt-disable.
  options: -cl-opt-disable
