title: CL_EVENT_COMMAND_TYPE names another command
impact: wrong-answer
symptom: >
  A task calls itself CL_COMMAND_NDRANGE_KERNEL, and on rusticl image writes and fills call themselves buffer
  commands.
rule:
  text: Each enqueue function has its own command type.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#event-command-type-table
claims:
  - spec: event/info/command-type
    subcases: ["task", "*-image"]
    kinds: [wrong-answer]
