title: Oclgrind crashes on NULL arguments, events and programs
impact: crash-or-hang
symptom: Calls that should return an error end in a segmentation fault.
rule:
  text: Each of these mistakes has an error code.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetKernelArg
platforms: ["Oclgrind"]
claims:
  - spec: "event/enqueue-errors/{count-without-list,null-event}"
    kinds: [crash]
  - spec: "kernel/set-errors/{sampler,value}"
    kinds: [crash]
  - spec: "program/{binary,link,source}/errors"
    kinds: [crash]
  - spec: event/wait/errors
    subcases: ["null-event"]
    kinds: [crash]
