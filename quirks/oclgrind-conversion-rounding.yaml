title: Oclgrind rounds conversions wrongly
impact: wrong-result
symptom: >
  Conversions to integers with _rtp or _rtn round the wrong way, and a long is rounded twice on its way to float.
rule:
  text: A conversion rounds once, in the mode that it names.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#rounding-modes
platforms: ["Oclgrind"]
claims:
  - spec: "conversion/{explicit/float-to-integer,constant/operands}"
    subcases: ["convert_*_rt[pn]*"]
    kinds: [wrong-result]
  - spec: conversion/explicit/to-float
    subcases: ["convert_float*/*long*"]
    kinds: [wrong-result]
  - spec: conversion/operator/cast-and-reinterpret
    subcases: ["cast-float/*long*"]
    kinds: [wrong-result]
