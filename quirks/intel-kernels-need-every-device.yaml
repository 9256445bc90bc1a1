title: clCreateKernelsInProgram needs a build for every device
impact: refused
symptom: It returns CL_INVALID_PROGRAM_EXECUTABLE for a program that was built for some of its devices.
rule:
  text: An executable for one device is enough.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateKernelsInProgram
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: program/devices/subset
    subcases: ["kernels-in-program"]
    kinds: [refused]
workaround:
  text: Create the kernels by name.
  spec: program/devices/launch-on-unbuilt
reports:
  - https://github.com/KhronosGroup/OpenCL-CTS/issues/1660
