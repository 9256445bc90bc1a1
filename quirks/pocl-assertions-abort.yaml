title: A PoCL that was built with assertions aborts where it should return an error
impact: crash-or-hang
symptom: >
  Debian's build ends the process on an argument of size 0, on more local memory than the device has, on linking for
  some of the devices, and on a specialisation constant for a source program.
rule:
  text: A call returns a result or an error code.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetKernelArg
platforms: ["Portable Computing Language"]
claims:
  - spec: kernel/set-errors/size
    subcases: ["struct/size=0"]
    kinds: [crash]
  - spec: program/devices/link-subset
    kinds: [crash]
  - spec: program/spirv/unclaimed
    subcases: ["specialise"]
    kinds: [crash]
  - spec: workgroup/limit/beyond-local-memory
    kinds: [crash]
