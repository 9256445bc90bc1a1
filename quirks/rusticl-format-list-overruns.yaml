title: clGetSupportedImageFormats writes past num_entries
impact: wrong-result
symptom: A list that is shorter than the count of formats is overrun.
rule:
  text: At most num_entries formats are written.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetSupportedImageFormats
platforms: ["rusticl"]
claims:
  - spec: image/formats/short-list
    kinds: [wrong-result]
workaround:
  text: Ask for the count first, and make room for all.
  spec: image/formats/creatable
