title: Oclgrind does not check many arguments of contexts, queues and launches
impact: validation
symptom: >
  An unknown or repeated context property, an unknown queue flag, a global size of zero and a queue of another context
  are all taken without CL_INVALID_PROPERTY, CL_INVALID_VALUE, CL_INVALID_GLOBAL_WORK_SIZE or CL_INVALID_CONTEXT, so
  the mistake shows only on a real driver.
rule:
  text: >
    Each of these mistakes has an error code that the call must return.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateContext
platforms: ["Oclgrind"]
claims:
  - spec: context/properties/invalid
    kinds: [accepted]
  - spec: context/queue/unknown-flag
    kinds: [accepted]
  - spec: "platform/list-*/bad-arguments"
    subcases: ["both-null"]
    kinds: [accepted]
  - spec: workgroup/launch/empty-range
    kinds: [accepted]
  - spec: workgroup/launch/bad-objects
    subcases: ["queue=foreign"]
    kinds: [accepted]
  - spec: "{buffer,image}/enqueue/{null-objects,other-context}"
    kinds: [accepted]
  - spec: buffer/migrate/errors
    subcases: ["count=0", "null-list"]
    kinds: [accepted]
  - spec: "kernel/{launch,task}/errors"
    subcases: ["foreign-queue"]
    kinds: [accepted]
  - spec: "kernel/set-errors/{local-size-zero,value}"
    kinds: [accepted]
  - spec: program/info/errors
    subcases: ["build/null-device"]
    kinds: [accepted]
  - spec: program/compile/errors
    subcases: ["no-source"]
    kinds: [accepted]
  - spec: program/link/errors
    subcases: ["inputs-without-count"]
    kinds: [accepted]
  - spec: event/deprecated/wait-for-events-errors
    kinds: [accepted]
