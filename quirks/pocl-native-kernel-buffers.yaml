title: A native kernel's buffers are wrong
impact: wrong-result
symptom: >
  The function does not get, or does not keep, the contents of its buffers. With a sub-buffer PoCL may crash.
rule:
  text: Each handle is replaced by a pointer to that memory.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueNativeKernel
platforms: ["Portable Computing Language"]
claims:
  - spec: kernel/native/run
    subcases: ["buffers", "sub-buffer"]
    kinds: [wrong-result, crash]
