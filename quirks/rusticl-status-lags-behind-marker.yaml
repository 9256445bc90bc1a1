title: A command may still report CL_SUBMITTED when the marker after it is complete
impact: wrong-answer
symptom: Now and then, a program that waits for a marker finds an earlier command of that queue not complete.
rule:
  text: A marker completes only after all earlier commands of its queue.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueMarker
platforms: ["rusticl"]
unstable: true
claims:
  - spec: event/deprecated/marker
    subcases: ["in-order"]
    kinds: [wrong-answer]
