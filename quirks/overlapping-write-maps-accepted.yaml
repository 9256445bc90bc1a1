title: The same bytes can be mapped for writing twice
impact: validation
symptom: The second map succeeds, and which writes survive is undefined.
rule:
  text: Mapping overlapping regions for writing gives CL_INVALID_OPERATION.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#accessing-mapped-regions
claims:
  - spec: "{buffer,image}/map/overlapping-writes"
    kinds: [accepted]
