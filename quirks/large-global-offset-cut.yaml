title: A global offset past 32 bits is cut short
impact: wrong-result
symptom: >
  get_global_id and get_global_offset return wrong values, on a device with 64-bit addresses, once the offset reaches
  2^32.
rule:
  text: An offset may take any value that keeps every id within size_t.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueNDRangeKernel
claims:
  - spec: workgroup/items/large-offsets
    subcases: ["offset=2^32*", "offset=2^40*"]
    kinds: [wrong-result]
workaround:
  text: Pass the offset as an argument of the kernel.
