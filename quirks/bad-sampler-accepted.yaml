title: A sampler with an unknown addressing or filter mode is accepted
impact: validation
symptom: Creating it succeeds, or on NVIDIA crashes.
rule:
  text: An invalid mode gives CL_INVALID_VALUE.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateSampler
claims:
  - spec: image/sampler/errors
    subcases: ["*addressing", "*filter"]
    kinds: [accepted, crash]
