title: clEnqueueWaitForEvents is not implemented
impact: refused
symptom: It ends the process, returns CL_INVALID_OPERATION, or is a NULL entry.
rule:
  text: The call is deprecated, and still required.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueWaitForEvents
platforms: ["Portable Computing Language", "rusticl"]
claims:
  - spec: "event/deprecated/wait-for-events*"
    kinds: [refused, crash, wrong-code]
workaround:
  text: Use clEnqueueBarrierWithWaitList.
  spec: event/barrier/holds-for-list
