title: Several of Mesa's math functions miss their exact results or bounds
impact: wrong-result
symptom: >
  fma loses the sign of a zero, remainder, fmod, nextafter and sign are wrong at the edges, and tgamma, exp10 and atan
  miss their bound or a prescribed value.
rule:
  text: fma, remainder, fmod, nextafter and sign are exact, and the others have bounds and prescribed values.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#relative-error-as-ulps
platforms: ["rusticl", "Clover"]
claims:
  - spec: "math/{*/exact,*/bounded,constant/operands,option/denorms-are-zero}"
    subcases: ["{fma,remainder,fmod,nextafter,sign,tgamma,exp10,atan}[/(]*"]
    kinds: [wrong-result]
  - spec: "math/*/{exact,bounded}"
    subcases: ["{erfc,lgamma,expm1,powr,ldexp}/*", "sin/double*"]
    kinds: [wrong-result]
  - spec: conversion/explicit/float-to-integer
    subcases: ["convert_*_rte/double*"]
    kinds: [wrong-result]
