title: add_sat of two constants wraps
impact: wrong-result
symptom: add_sat((uchar)71, (uchar)251) is folded to 66.
rule:
  text: add_sat clamps the sum to the range of the type.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#integer-functions
platforms: ["rusticl", "Clover"]
claims:
  - spec: integer/constant/operands
    subcases: ["add_sat(*"]
    kinds: [wrong-result]
workaround:
  text: Load an operand from memory.
