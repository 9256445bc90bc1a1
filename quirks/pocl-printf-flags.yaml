title: PoCL's printf mishandles a precision together with flags or a width
impact: wrong-result
symptom: The 0 flag is not ignored beside a precision, + and space are both printed, and %5.1s prints no text.
rule:
  text: Flags, widths and precisions work as in C99.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#printf-format-string
platforms: ["Portable Computing Language"]
claims:
  - spec: printf/integer/flags
    kinds: [wrong-result]
  - spec: printf/text/strings
    subcases: ["%s/precision"]
    kinds: [wrong-result]
