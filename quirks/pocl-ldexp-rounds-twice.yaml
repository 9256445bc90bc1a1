title: ldexp of a vector misrounds denormal results
impact: wrong-result
symptom: Some denormal results are one ULP off.
rule:
  text: ldexp is correctly rounded.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#relative-error-as-ulps
platforms: ["Portable Computing Language"]
claims:
  - spec: "math/*/exact"
    subcases: ["{ldexp,ldexp-scalar-y}/*"]
    kinds: [wrong-result]
workaround:
  text: Call it on each lane.
