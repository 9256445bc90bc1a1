title: CL_KERNEL_ATTRIBUTES is wrong
impact: wrong-answer
symptom: Oclgrind returns bytes that are no text, and rusticl names an unsigned type in vec_type_hint.
rule:
  text: It lists the attributes as they were declared.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_KERNEL_ATTRIBUTES
claims:
  - spec: kernel/info/attributes
    kinds: [wrong-answer]
