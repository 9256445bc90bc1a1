title: rusticl copies and maps 1D image arrays wrongly
impact: wrong-result
symptom: >
  A copy from a 1D array into a 3D image or 2D array takes the wrong layer, and mapping part of one aborts.
rule:
  text: The second coordinate of a 1D array is its layer.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueCopyImage
platforms: ["rusticl"]
claims:
  - spec: image/copy/types
    subcases: ["from=1d-array/*"]
    kinds: [wrong-result]
  - spec: image/map/windows
    subcases: ["1d-array/*"]
    kinds: [crash]
