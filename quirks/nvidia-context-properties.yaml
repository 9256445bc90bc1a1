title: NVIDIA mishandles context properties
impact: crash-or-hang
symptom: >
  A NULL CL_CONTEXT_PLATFORM crashes, CL_CONTEXT_INTEROP_USER_SYNC is refused, a repeated name is accepted, and an
  unknown one gives CL_INVALID_VALUE.
rule:
  text: >
    The user-sync property is part of OpenCL 1.2, and bad properties give CL_INVALID_PLATFORM or CL_INVALID_PROPERTY.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#context-properties-table
platforms: ["NVIDIA CUDA"]
claims:
  - spec: context/properties/null-platform
    kinds: [crash]
  - spec: context/properties/valid
    subcases: ["*/user-sync-*"]
    kinds: [refused]
  - spec: context/properties/invalid
    kinds: [accepted, wrong-code]
