title: Intel returns only some sub-devices when the list is too short
impact: validation
symptom: >
  clCreateSubDevices succeeds with num_devices below the number of parts, in place of CL_INVALID_VALUE, and the other
  parts are lost.
rule:
  text: >
    A list with too little room is an error.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateSubDevices
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: subdevice/partition/room
    subcases: ["entries=1"]
    kinds: [accepted]
