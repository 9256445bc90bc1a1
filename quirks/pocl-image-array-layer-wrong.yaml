title: Sampling an image array reads the wrong layer
impact: wrong-result
symptom: With float coordinates the layer is scaled or cut off as if it were a coordinate, not rounded.
rule:
  text: The layer is the nearest whole number, clamped, whatever the sampler says.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#selecting-an-image-from-an-image-array
platforms: ["Portable Computing Language"]
claims:
  - spec: "image/sampling/{layers,modes}"
    subcases: ["*-array/*"]
    kinds: [wrong-result]
workaround:
  text: Use integer coordinates.
  spec: image/sampling/whole-coordinates
