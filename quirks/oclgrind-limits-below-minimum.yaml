title: Oclgrind reports two limits below their minimums
impact: wrong-answer
symptom: >
  CL_DEVICE_PRINTF_BUFFER_SIZE is 1024 and CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE is 1, so a host that aligns or sizes by
  them goes wrong.
rule:
  text: >
    A full-profile device has a printf buffer of at least 1 MB, and aligns to at least the 128 bytes of a long16.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#device-queries-table
platforms: ["Oclgrind"]
claims:
  - spec: platform/minimum/limits
    subcases: ["CL_DEVICE_PRINTF_BUFFER_SIZE", "CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE"]
    kinds: [wrong-answer]
