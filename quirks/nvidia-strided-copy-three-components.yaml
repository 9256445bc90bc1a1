title: A strided asynchronous copy of 3-component vectors zeroes the fourth
impact: wrong-result
symptom: async_work_group_strided_copy of a type such as short3 does not carry the fourth element over.
rule:
  text: Asynchronous copies of 3-component vectors behave as those of 4-component ones.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#async-copies
platforms: ["NVIDIA CUDA"]
claims:
  - spec: types/async-copy/both-ways
    subcases: ["copy=strided/element=*3/*"]
    kinds: [wrong-result]
workaround:
  text: Copy the data as 4-component vectors.
