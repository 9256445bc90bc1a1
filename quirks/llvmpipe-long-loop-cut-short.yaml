title: Loops stop after 65,535 rounds
impact: wrong-result
symptom: >
  A kernel whose loops go round more than about 65,535 times in all leaves them early, with no error. Long sums come
  out too small.
rule:
  text: As in C, a loop runs until its condition is false.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#the-opencl-c-programming-language
platforms: ["rusticl", "Clover"]
claims:
  - spec: controlflow/loop/long
    kinds: [wrong-result]
  - spec: reduction/sum/long-share
    kinds: [wrong-result]
workaround:
  text: Share the work among more work-items or launches, so that each stays under the limit.
  spec: reduction/sum/strided-then-tree
reports:
  - https://github.com/ggml-org/llama.cpp/pull/13813
