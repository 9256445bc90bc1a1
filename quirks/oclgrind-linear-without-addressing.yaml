title: Linear filtering with CLK_ADDRESS_NONE reads zeros
impact: wrong-result
symptom: read_imagef returns 0 for coordinates inside the image.
rule:
  text: Coordinates inside the image need no addressing mode.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#addressing-and-filter-modes
platforms: ["Oclgrind"]
claims:
  - spec: image/sampling/modes
    subcases: ["*/linear/none/*"]
    kinds: [wrong-result]
workaround:
  text: Use CLK_ADDRESS_CLAMP_TO_EDGE.
