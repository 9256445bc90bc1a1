title: clEnqueueMarker takes a NULL event
impact: validation
symptom: It succeeds, and the marker is of no use.
rule:
  text: A NULL event gives CL_INVALID_VALUE.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueMarker
claims:
  - spec: event/deprecated/marker-errors
    subcases: ["null-event"]
    kinds: [accepted]
