title: Conversions to half ignore their rounding mode
impact: wrong-result
symptom: convert_half_rtz, _rtp and _rtn round to nearest.
rule:
  text: A conversion rounds in the mode that it names.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#rounding-modes
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: "conversion/{explicit/to-float,constant/operands}"
    subcases: ["convert_half_rt[zpn]*"]
    kinds: [wrong-result]
workaround:
  text: Use vstore_half with the mode.
  spec: conversion/half/load-and-store
