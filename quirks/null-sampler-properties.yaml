title: A sampler cannot be made from a NULL list of properties
impact: refused
symptom: clCreateSamplerWithProperties returns CL_INVALID_VALUE, or crashes.
rule:
  text: A NULL list asks for the defaults.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateSamplerWithProperties
claims:
  - spec: image/sampler/properties
    subcases: ["null"]
    kinds: [refused, crash]
workaround:
  text: Pass a list that holds only its closing 0.
