title: clCompileProgram picks the wrong embedded header, or cannot find one
impact: wrong-result
symptom: Of two headers with one name the last is used, or a header whose name has a folder in it is not found.
rule:
  text: Headers are found by the names given, and the first of a name counts.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCompileProgram
claims:
  - spec: program/compile/headers
    kinds: [wrong-result, refused]
workaround:
  text: Give each header a plain name of its own.
