title: length and distance of half values overflow or underflow
impact: wrong-result
symptom: Intermediate squares are kept in half precision, so moderate inputs give infinity or zero.
rule:
  text: length is computed without overflow, and without undue loss through underflow.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#additional-requirements-beyond-c99-tc2
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: math/geometric/bounded
    subcases: ["{length,distance}*/half*"]
    kinds: [wrong-result]
workaround:
  text: Convert to float first.
