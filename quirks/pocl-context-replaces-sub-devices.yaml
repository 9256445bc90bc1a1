title: PoCL replaces a context's sub-devices with their root device
impact: wrong-answer
symptom: >
  A context made of two sub-devices reports one device, the parent, in CL_CONTEXT_DEVICES, CL_CONTEXT_NUM_DEVICES and
  CL_PROGRAM_DEVICES. Queues and work-group queries then take any relative of the device.
rule:
  text: >
    A context holds the devices and sub-devices that it was given, and only those may be used with it.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_CONTEXT_DEVICES
platforms: ["Portable Computing Language"]
claims:
  - spec: subdevice/use/listed
    kinds: [wrong-answer]
  - spec: subdevice/use/queue-on-relative
    kinds: [accepted]
  - spec: "workgroup/info/{two-devices,foreign-device}"
    subcases: ["sub-devices"]
    kinds: [accepted]
  - spec: "program/devices/{all,binary-for-one,link-subset}"
    kinds: [wrong-answer]
  - spec: program/devices/subset
    subcases: ["still-two-devices"]
    kinds: [wrong-answer]
workaround:
  text: Keep the handles from clCreateSubDevices, and make queues from those.
  spec: subdevice/use/kernels
