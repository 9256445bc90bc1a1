title: A sub-group ends with each row of the work-group
impact: wrong-result
symptom: >
  With a local size of 11 by 3, sub-groups of 8 have 8, 3, 8, 3, 8 and 3 items. Code that
  derives a place from the sub-group's id and size reads the wrong elements.
rule:
  text: The sub-groups of a work-group have one size, and only the last may be smaller.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#_mapping_work_items_onto_an_nd_range
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: subgroup/layout/only-last-smaller
    kinds: [wrong-result]
workaround:
  text: Make the first dimension of the local size a multiple of the sub-group size.
