title: A build, compile or link that must be refused succeeds
impact: validation
symptom: >
  It takes options that the device or the call does not allow, a program with kernels attached or one that came from
  clLinkProgram, a header list without a count, or an unknown built-in kernel.
rule:
  text: Each of these is listed as an error.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clBuildProgram
claims:
  - spec: program/link/errors
    subcases: ["link-options-without-library", "build-of-the-result", "unknown-option"]
    kinds: [accepted]
  - spec: program/compile/errors
    subcases: ["headers-without-count"]
    kinds: [accepted]
  - spec: program/build/kernel-attached
    kinds: [accepted]
  - spec: "program/options/{correct-rounding,language}"
    kinds: [accepted]
  - spec: program/built-in/errors
    subcases: ["unknown-name"]
    kinds: [accepted]
