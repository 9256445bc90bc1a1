title: A saturating conversion of NaN is not 0
impact: wrong-result
symptom: >
  convert_int_sat(NAN) and its relatives return the least integer, or another arbitrary one, for some pairs of types.
rule:
  text: Saturating conversions turn NaN into 0.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#out-of-range-behavior
claims:
  - spec: "conversion/{explicit/float-to-integer,constant/operands,constant/hard-operands}"
    subcases: ["convert_*_sat*"]
    kinds: [wrong-result]
workaround:
  text: Test with isnan first.
