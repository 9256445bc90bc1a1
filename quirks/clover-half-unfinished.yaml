title: Clover lists cl_khr_fp16 but cannot build most of it
impact: refused
symptom: >
  Programs that call math functions on half fail with "Can't find clc function" or crash the compiler, and conversions
  to half round wrongly.
rule:
  text: The extension adds half forms of all math functions and conversions.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#cl_khr_fp16
platforms: ["Clover"]
claims:
  - spec: "math/{half/*,constant/operands}"
    subcases: ["*half*"]
    kinds: [build-failed, crash]
  - spec: "conversion/{explicit/to-float,constant/operands}"
    subcases: ["*half*"]
    kinds: [wrong-result, crash]
