title: A device listed twice in clCreateContext is refused or counted twice
impact: refused
symptom: >
  A program that builds its device list from several sources, and so names one device twice, gets CL_INVALID_VALUE
  from clCreateContext, or a context that reports two devices.
rule:
  text: >
    clCreateContext ignores repeats in its list of devices.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateContext
claims:
  - spec: context/from-list/duplicate-devices
    kinds: [refused, wrong-answer]
workaround:
  text: Remove repeats from the list first.
  spec: context/from-list/one-device
