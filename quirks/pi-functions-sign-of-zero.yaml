title: sinpi, cospi and tanpi return a zero of the wrong sign
impact: wrong-result
symptom: >
  sinpi(1) is -0, cospi(0.5) is -0, or tanpi(1) is +0. It matters where the result is divided by, or passed to
  copysign or atan2.
rule:
  text: The sign of these zeros is prescribed for every whole and half number.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#additional-requirements-beyond-c99-tc2
platforms: ["Portable Computing Language", "NVIDIA CUDA", "rusticl", "Clover", "Intel(R) OpenCL"]
claims:
  - spec: "math/{*/bounded,option/denorms-are-zero}"
    subcases: ["{sin,cos,tan}pi/*/edges"]
    kinds: [wrong-result]
  - spec: math/constant/operands
    subcases: ["{sin,cos,tan}pi(*"]
    kinds: [wrong-result]
