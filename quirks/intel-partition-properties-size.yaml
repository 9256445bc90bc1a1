title: A sub-device's CL_DEVICE_PARTITION_PROPERTIES has 4 bytes
impact: wrong-answer
symptom: The answer is too short for one cl_device_partition_property.
rule:
  text: It is a list of cl_device_partition_property values.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_DEVICE_PARTITION_PROPERTIES
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: subdevice/info/sizes
    subcases: ["CL_DEVICE_PARTITION_PROPERTIES"]
    kinds: [wrong-answer]
