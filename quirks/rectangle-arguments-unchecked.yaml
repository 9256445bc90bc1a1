title: Rectangle transfers take an empty region, bad pitches or a box past the end
impact: validation
symptom: The call succeeds, and then does nothing, or reads or writes outside the buffer.
rule:
  text: >
    A zero in the region, a pitch that is too small or no multiple of the row pitch, and a box out of bounds each give
    CL_INVALID_VALUE.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueCopyBufferRect
claims:
  - spec: "buffer/*-rect/errors"
    kinds: [accepted]
