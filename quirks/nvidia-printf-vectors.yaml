title: printf of a vector drops the character before it, and several vectors fault the kernel
impact: wrong-result
symptom: >
  "<%v2hld>" prints without its "<". A call with several vectors prints wrong values, or ends the kernel with status
  -9999, after which the context is lost.
rule:
  text: Ordinary characters are copied to the output, and each conversion prints its own argument.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#printf-format-string
platforms: ["NVIDIA CUDA"]
claims:
  - spec: "printf/vector/*"
    kinds: [wrong-result, refused]
  - spec: printf/text/unoptimised
    subcases: ["*%v*"]
    kinds: [wrong-result]
workaround:
  text: Print the components as scalars.
  spec: printf/float/conversions
