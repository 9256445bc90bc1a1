title: Intel lists cl_khr_fp16 but lacks some of its functions
impact: refused
symptom: >
  A program that calls dot on a scalar half, or ldexp on a half3 with one exponent, fails to build with an undefined
  function.
rule:
  text: The extension adds half forms of all math and geometric functions.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#cl_khr_fp16
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: "math/{geometric/bounded,half/exact}"
    kinds: [build-failed]
