title: Intel's image queries depart from the protocol of sizes
impact: refused
symptom: >
  clGetImageInfo refuses a call with neither a value nor a size pointer, and clGetSupportedImageFormats reports only
  as many formats as there was room for.
rule:
  text: NULL pointers are ignored, and the count of formats is always the whole count.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetImageInfo
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: image/info/sizes
    kinds: [refused]
  - spec: image/formats/short-list
    kinds: [wrong-answer]
