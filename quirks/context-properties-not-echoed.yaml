title: CL_CONTEXT_PROPERTIES does not give back the list that made the context
impact: wrong-answer
symptom: >
  clGetContextInfo returns a list without its terminating 0, with an entry too many, or a lone 0 where there was no
  list, so code that copies or walks it reads past its end.
rule:
  text: >
    The query returns the list as it was given, and from OpenCL 3.0 a size of zero if that was NULL.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_PROPERTIES
platforms: ["rusticl", "Oclgrind"]
claims:
  - spec: context/properties/valid
    kinds: [wrong-answer]
workaround:
  text: Keep your own copy of the list.
