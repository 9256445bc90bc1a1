title: Oclgrind reads a scalar operand of min, max, clamp and ldexp as a vector
impact: wrong-result
symptom: With an integer vector and a scalar bound or exponent, every lane but the first is wrong.
rule:
  text: A scalar operand applies to every lane.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#integer-functions
platforms: ["Oclgrind"]
claims:
  - spec: "{integer/builtin/values,math/*/exact}"
    subcases: ["*-scalar-y*"]
    kinds: [wrong-result]
workaround:
  text: Widen the scalar to a vector yourself.
