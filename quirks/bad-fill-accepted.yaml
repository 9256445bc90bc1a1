title: clEnqueueFillBuffer takes a pattern that does not fit
impact: validation
symptom: A pattern of an odd size, or an offset or size that is no multiple of it, is accepted.
rule:
  text: The pattern is a power of two up to 128 bytes, and divides the offset and the size.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueFillBuffer
claims:
  - spec: buffer/fill/errors
    subcases: ["pattern=*", "*-not-a-multiple"]
    kinds: [accepted]
