title: A conversion of a constant ignores its rounding mode
impact: wrong-result
symptom: convert_float_rtz(-2147483647) rounds away from zero where the operand is known at compile time.
rule:
  text: A conversion rounds in the mode that it names.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#explicit-conversions
claims:
  - spec: "conversion/constant/{hard-,}operands"
    subcases: ["convert_float_rt?(*)/int"]
    kinds: [wrong-result]
workaround:
  text: Load the operand from memory.
  spec: conversion/explicit/to-float
