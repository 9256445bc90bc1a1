title: nan() returns a signalling NaN
impact: wrong-result
symptom: The quiet bit of the result is clear unless the code happens to set it.
rule:
  text: nan returns a quiet NaN.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#math-functions
platforms: ["Portable Computing Language"]
claims:
  - spec: "math/{*/exact,constant/operands,option/denorms-are-zero}"
    subcases: ["nan[/(]*"]
    kinds: [wrong-result]
workaround:
  text: Use the macro NAN.
