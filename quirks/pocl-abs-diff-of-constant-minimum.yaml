title: abs_diff is wrong when one operand is the constant least integer
impact: wrong-result
symptom: abs_diff(x, INT_MIN) on vectors returns the negated difference for positive x. abs(LONG_MIN) is garbage.
rule:
  text: abs_diff returns the distance, without overflow.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#integer-functions
platforms: ["Portable Computing Language"]
claims:
  - spec: integer/constant/operands
    subcases: ["abs_diff(y=-*", "{abs,abs_diff}(-9223372036854775808*", "abs_diff(constants)/long4"]
    kinds: [wrong-result]
workaround:
  text: Load the operand from memory.
  spec: integer/builtin/values
