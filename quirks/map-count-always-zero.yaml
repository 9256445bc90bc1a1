title: CL_MEM_MAP_COUNT is always 0
impact: wrong-answer
symptom: The count does not follow maps and unmaps.
rule:
  text: Each map raises the count, and each unmap lowers it.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_MEM_MAP_COUNT
claims:
  - spec: buffer/map/count
    kinds: [wrong-answer]
