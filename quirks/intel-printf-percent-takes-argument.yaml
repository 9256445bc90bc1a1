title: "%% uses up an argument of printf"
impact: wrong-result
symptom: >
  In "%%d %d" the value is printed as 0.
rule:
  text: >
    %% prints one percent sign, and takes no argument.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#printf-format-string
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: printf/text/percent-sign
    kinds: [wrong-result]
workaround:
  text: Print the sign with %c.
