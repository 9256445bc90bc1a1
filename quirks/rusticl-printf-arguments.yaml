title: rusticl's printf misreads narrow vectors and spare arguments
impact: wrong-result
symptom: >
  Signed char and short vectors print as unsigned, values after a vector come from the wrong place, and an argument
  without a conversion is printed as text.
rule:
  text: Each conversion prints its own argument, and spare arguments are only evaluated.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#printf-format-string
platforms: ["rusticl"]
claims:
  - spec: "printf/vector/{integers,mixed}"
    kinds: [wrong-result]
  - spec: printf/text/formats
    subcases: ["excess-arguments"]
    kinds: [wrong-result]
