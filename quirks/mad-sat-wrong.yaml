title: mad_sat saturates when it should not, or wraps when it should
impact: wrong-result
symptom: >
  mad_sat(LONG_MAX, 2, 0) returns -2, or mad_sat(-1, 1, 1) the least int. Which types are wrong depends on the driver.
rule:
  text: >
    mad_sat gives a * b + c, clamped to the range of the type.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#integer-functions
claims:
  - spec: "integer/{builtin/values,constant/operands}"
    subcases: ["mad_sat[/(]*"]
    kinds: [wrong-result]
workaround:
  text: Compute the product with mul_hi or in a wider type, and clamp it.
