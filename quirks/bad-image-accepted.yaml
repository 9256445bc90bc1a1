title: An image with an invalid size, pitch or format is accepted, or gets the wrong code
impact: validation
symptom: >
  clCreateImage succeeds for a zero or oversized extent, an impossible pitch or an unsupported format, or returns a
  code such as CL_INVALID_OPERATION that points elsewhere.
rule:
  text: These give CL_INVALID_IMAGE_SIZE, CL_INVALID_IMAGE_DESCRIPTOR or one of the two codes for formats.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateImage
claims:
  - spec: "image/create/{bad-descriptor,bad-format,limits}"
    kinds: [accepted, wrong-code]
  - spec: image/shared/errors
    subcases: ["buffer-too-small", "buffer-for-1d"]
    kinds: [accepted, wrong-code]
