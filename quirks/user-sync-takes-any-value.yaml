title: CL_CONTEXT_INTEROP_USER_SYNC takes values other than CL_TRUE and CL_FALSE
impact: divergence
symptom: >
  clCreateContext succeeds with a value such as -1, for which other drivers return CL_INVALID_PROPERTY.
rule:
  text: >
    An invalid value of a property is an error, but no text says that a cl_bool must be 0 or 1.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#context-properties-table
claims:
  - spec: context/properties/invalid
    outcome: "takes a value other than*"
