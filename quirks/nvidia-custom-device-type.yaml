title: NVIDIA does not know CL_DEVICE_TYPE_CUSTOM
impact: validation
symptom: Asking for it gives CL_INVALID_DEVICE_TYPE.
rule:
  text: It is a valid type, so the answer is CL_DEVICE_NOT_FOUND.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#device-types-table
platforms: ["NVIDIA CUDA"]
claims:
  - spec: "{context/from-type/absent,platform/list-devices/by-type}"
    subcases: ["custom"]
    kinds: [wrong-code]
