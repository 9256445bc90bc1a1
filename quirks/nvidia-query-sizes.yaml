title: Several of NVIDIA's queries have the wrong size or ignore it
impact: wrong-answer
symptom: >
  8-byte answers come as 4 bytes, empty lists are refused, and platform queries write to a buffer that is too small.
rule:
  text: Each answer has the size of its type, and too little room gives CL_INVALID_VALUE.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetDeviceInfo
platforms: ["NVIDIA CUDA"]
claims:
  - spec: "platform/{device,platform}-info/sizes"
    kinds: [wrong-answer, refused, accepted]
  - spec: platform/list-platforms/bad-arguments
    subcases: ["entries=0"]
    kinds: [accepted]
  - spec: program/info/sizes
    subcases: ["CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE"]
    kinds: [wrong-answer]
  - spec: context/device-queue/unsupported
    subcases: ["query-default"]
    kinds: [wrong-answer]
