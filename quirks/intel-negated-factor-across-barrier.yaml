title: A factor used plain and negated across a barrier takes another work-item's value
impact: wrong-result
symptom: >
  FFT butterflies, complex products and other code that uses both w and -w in floating point, on both sides of a
  barrier or work-group function, gives wrong results in some work-items.
rule:
  text: A private variable belongs to one work-item, and keeps its value across a barrier.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#synchronization-functions
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: controlflow/across-barrier/butterfly
    subcases: ["*twin=negated*"]
    kinds: [wrong-result]
  - spec: matmul/complex/scaled-product
    kinds: [wrong-result]
  - spec: subgroup/kept/work-group-reduce
    kinds: [wrong-result]
workaround:
  text: Build with -cl-opt-disable.
  options: -cl-opt-disable
reports:
  - https://github.com/intel/llvm/issues/23220
