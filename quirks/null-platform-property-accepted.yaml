title: clCreateContext takes a NULL CL_CONTEXT_PLATFORM
impact: validation
symptom: >
  A list of properties whose platform was never filled in works, and gives CL_INVALID_PLATFORM on other drivers.
rule:
  text: >
    A platform in the properties that is not valid is an error.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateContext
claims:
  - spec: context/properties/null-platform
    subcases: ["from-list"]
    kinds: [accepted]
