title: clFinish does not wait for commands that were already flushed
impact: wrong-result
symptom: After clFlush, clFinish returns at once and the results are not there yet.
rule:
  text: clFinish returns when every queued command has completed.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clFinish
platforms: ["rusticl"]
claims:
  - spec: event/blocking/finish-after-flush
    kinds: [wrong-result]
workaround:
  text: Wait for the last event, or do not flush.
  spec: event/blocking/finish
