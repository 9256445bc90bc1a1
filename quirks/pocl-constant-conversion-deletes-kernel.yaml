title: A kernel that converts several constants to integers does nothing
impact: wrong-result
symptom: >
  Where a kernel holds several conversions of floating-point constants with _rte, none of its stores happens, and no
  error is reported.
rule:
  text: A conversion gives the same result for a constant as for any other operand.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#explicit-conversions
platforms: ["Portable Computing Language"]
claims:
  - spec: conversion/constant/operands
    # A saturated NaN and an int rounded to float have causes of their own.
    subcases: ["convert_[!f]*([!N]*", "convert_double*(*", "convert_float*(*)/[!i]*", "convert_float_rte(*"]
    kinds: [wrong-result]
workaround:
  text: Load the operand from memory.
  spec: conversion/explicit/float-to-integer
