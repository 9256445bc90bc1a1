title: PoCL's list of OpenCL C features disagrees with its other queries
impact: wrong-answer
symptom: >
  CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES has CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES, but CL_DEVICE_OPENCL_C_FEATURES lacks
  __opencl_c_atomic_scope_all_devices.
rule:
  text: >
    An optional feature is reported alike by its query and by its OpenCL C feature name.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#opencl-3.0-backwards-compatibility
platforms: ["Portable Computing Language"]
claims:
  - spec: platform/features/language-agrees
    subcases: ["__opencl_c_atomic_scope_all_devices/*"]
    kinds: [wrong-answer]
