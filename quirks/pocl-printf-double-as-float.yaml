title: printf rounds a double to float
impact: wrong-result
symptom: >
  %f, %e and %g print only seven good digits of a double, and inf or 0 outside the range of float.
rule:
  text: On a device with double precision, a double is printed as a double.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#printf-format-string
platforms: ["Portable Computing Language"]
claims:
  - spec: printf/float/double
    kinds: [wrong-result]
reports:
  - https://github.com/pocl/pocl/issues/1757
