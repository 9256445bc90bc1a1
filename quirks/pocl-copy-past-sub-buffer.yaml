title: A copy may read past the end of a sub-buffer
impact: validation
symptom: The range is checked against the parent's size.
rule:
  text: A range outside the source gives CL_INVALID_VALUE.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueCopyBuffer
platforms: ["Portable Computing Language"]
claims:
  - spec: buffer/copy/errors
    subcases: ["source/past-sub-buffer"]
    kinds: [accepted]
