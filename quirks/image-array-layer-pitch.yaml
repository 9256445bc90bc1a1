title: The layers of a 1D image array are taken a row pitch apart
impact: wrong-result
symptom: >
  Creating, reading or writing a 1D array with a slice pitch that differs from the row pitch puts every layer but the
  first in the wrong place.
rule:
  text: The slice pitch is the distance between the images of an array.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueReadImage
claims:
  - spec: "image/*/layer-pitch"
    kinds: [wrong-result]
workaround:
  text: Give both pitches the same value.
