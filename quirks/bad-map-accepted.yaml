title: A map with invalid flags or arguments is accepted
impact: validation
symptom: >
  CL_MAP_WRITE_INVALIDATE_REGION together with another flag, an unknown flag, a size of 0 or a missing pitch pointer
  gives no error.
rule:
  text: Each of these gives CL_INVALID_VALUE.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#memory-map-flags-table
claims:
  - spec: "{buffer,image,svm}/map/errors"
    subcases: ["flags=*", "size=0", "null-*-pitch*"]
    kinds: [accepted]
