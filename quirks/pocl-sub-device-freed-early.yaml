title: PoCL frees a sub-device that is still in use
impact: crash-or-hang
symptom: >
  After clReleaseDevice on a sub-device that a queue or a smaller sub-device still needs, the next build or launch
  crashes or returns an arbitrary error.
rule:
  text: >
    A device is deleted only when its count is zero and the objects attached to it are released.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clReleaseDevice
platforms: ["Portable Computing Language"]
unstable: true
claims:
  - spec: "subdevice/lifetime/{released-in-use,parent-released}"
    kinds: [crash, refused, wrong-answer, build-failed]
workaround:
  text: Release sub-devices last.
  spec: subdevice/use/kernels
