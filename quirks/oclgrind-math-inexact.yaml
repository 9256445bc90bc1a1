title: Several of Oclgrind's math functions are inexact or wrong at the edges
impact: wrong-result
symptom: >
  sinpi, cospi and tanpi multiply by pi first and lose all accuracy, cbrt and the sine family miss their bound for
  some doubles, sign(0) is -0, isnormal is true of denormals, and remquo stores garbage beside a NaN.
rule:
  text: Each function has an error bound, and prescribed special values.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#relative-error-as-ulps
platforms: ["Oclgrind"]
claims:
  - spec: "math/{*/bounded,*/exact,constant/operands,pointer/second-result}"
    subcases: ["{sinpi,cospi,tanpi,cos,tan,cbrt,sign,isnormal,sincos,remquo}[/(-]*"]
    kinds: [wrong-result]
