title: printf prints garbage for vectors of 64 bytes or more
impact: wrong-result
symptom: >
  %v16hlf, %v8ld and the like print unrelated memory.
rule:
  text: Vectors of every width can be printed.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#printf-format-string
platforms: ["Portable Computing Language"]
claims:
  - spec: "printf/vector/*"
    subcases: ["*v16hl*", "*v8l*", "*v16l*"]
    kinds: [wrong-result]
workaround:
  text: Print the halves of the vector apart.
