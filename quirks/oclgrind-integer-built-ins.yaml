title: Oclgrind gets saturating 64-bit arithmetic, bitselect on floats and some divisions wrong
impact: wrong-result
symptom: >
  add_sat and sub_sat on long wrap at the ends of the range, bitselect mixes up the bits of floats, and a uchar vector
  divided by a constant over 127 is divided as if signed.
rule:
  text: Integer functions and operators are exact.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#integer-functions
platforms: ["Oclgrind"]
claims:
  - spec: integer/builtin/values
    subcases: ["add_sat/*", "sub_sat/*"]
    kinds: [wrong-result]
  - spec: integer/builtin/select
    subcases: ["bitselect/float*"]
    kinds: [wrong-result]
  - spec: integer/constant/operands
    subcases: ["divide(*"]
    kinds: [wrong-result]
