title: printf misreads the argument after a 3-component vector
impact: wrong-result
symptom: >
  In "%v3hlf %f" the second value is printed as 0 or as garbage.
rule:
  text: Each conversion prints its own argument.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#printf-format-string
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: "printf/vector/{mixed,doubles}"
    subcases: ["*v3*"]
    kinds: [wrong-result]
workaround:
  text: Print a 3-component vector last, or in a call of its own.
  spec: printf/vector/floats
