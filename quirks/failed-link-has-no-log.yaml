title: A failed link leaves no program, or one that claims success
impact: wrong-answer
symptom: >
  clLinkProgram returns NULL beside CL_LINK_PROGRAM_FAILURE, so there is no log to read, or the callback sees
  CL_BUILD_SUCCESS.
rule:
  text: Once linking can begin, the call returns a program, whose status and log tell of the failure.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clLinkProgram
claims:
  - spec: program/link/failure
    subcases: ["program"]
    kinds: [wrong-answer]
  - spec: program/callback/link
    subcases: ["failure"]
    kinds: [wrong-answer]
