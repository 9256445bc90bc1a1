title: A NULL device or list crashes the calls that make programs and launch kernels
impact: crash-or-hang
symptom: >
  clCompileProgram with a NULL among its devices ends in a segmentation fault. On PoCL so do several other calls that
  are given a count without its list.
rule:
  text: A NULL device gives CL_INVALID_DEVICE, and a count without its list an error code of its own.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCompileProgram
platforms: ["Portable Computing Language", "Intel(R) OpenCL"]
claims:
  - spec: "program/{binary,build,compile,link,source,specialisation}/errors"
    subcases: ["null-{binaries,device,input,strings,value}", "count-without-{headers,names}"]
    kinds: [crash]
  - spec: kernel/exec-info/errors
    subcases: ["size-without-value"]
    kinds: [crash]
  - spec: event/enqueue-errors/count-without-list
    subcases: ["kernel", "task"]
    kinds: [crash]
