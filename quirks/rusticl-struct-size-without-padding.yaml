title: rusticl refuses a struct argument that ends in padding
impact: refused
symptom: >
  clSetKernelArg returns CL_INVALID_ARG_SIZE for the sizeof of a struct whose last member is smaller than its
  alignment.
rule:
  text: The size of an argument that is passed by value is the size of its type.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetKernelArg
platforms: ["rusticl"]
claims:
  - spec: "types/struct/{argument-changed,argument-read,vector-members}"
    kinds: [refused]
  - spec: kernel/arguments/structs
    kinds: [refused]
workaround:
  text: Fill the struct up with explicit members.
