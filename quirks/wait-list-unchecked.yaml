title: Some commands do not check their wait list
impact: validation
symptom: A list without a count, a NULL event or an event of another context is accepted, or gets the wrong code.
rule:
  text: A malformed list gives CL_INVALID_EVENT_WAIT_LIST, and a foreign event CL_INVALID_CONTEXT.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueNDRangeKernel
claims:
  - spec: "event/enqueue-errors/{foreign-event,list-without-count,null-event}"
    kinds: [accepted, wrong-code]
  - spec: event/wait/errors
    subcases: ["two-contexts"]
    kinds: [accepted]
