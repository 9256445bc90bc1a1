title: A global offset that overflows size_t is accepted
impact: validation
symptom: >
  clEnqueueNDRangeKernel takes a negative offset that was cast to size_t without CL_INVALID_GLOBAL_OFFSET, and the
  global ids wrap round.
rule:
  text: >
    Offset plus global size must fit in the size_t of the device.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueNDRangeKernel
claims:
  - spec: workgroup/launch/offset-overflow
    kinds: [accepted]
  - spec: workgroup/suggested-size/bad-arguments
    subcases: ["*/offset-overflow"]
    kinds: [accepted]
