title: A rectangle copy within one buffer is refused though no byte overlaps
impact: refused
symptom: >
  clEnqueueCopyBufferRect returns CL_MEM_COPY_OVERLAP for regions whose rows or slices interleave or follow each
  other.
rule:
  text: Regions overlap only if they share a byte.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#check-copy-overlap
claims:
  - spec: buffer/copy-rect/same-buffer
    kinds: [refused]
workaround:
  text: Copy through a second buffer.
  spec: buffer/copy-rect/boxes
reports:
  - https://github.com/pocl/pocl/issues/2326
