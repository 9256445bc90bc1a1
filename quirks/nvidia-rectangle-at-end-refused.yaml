title: A rectangle that ends at the last byte of a buffer is refused
impact: refused
symptom: >
  Rectangle reads, writes and copies return CL_INVALID_VALUE although every byte lies inside the buffer, and a write
  does so at offsets past 4 GiB.
rule:
  text: Only a region that is out of bounds is an error.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueReadBufferRect
platforms: ["NVIDIA CUDA"]
claims:
  - spec: "buffer/*-rect/exact-fit"
    kinds: [refused]
  - spec: buffer/large/far-offsets
    subcases: ["write-rect"]
    kinds: [refused]
workaround:
  text: Make the buffer one slice larger.
  spec: buffer/read-rect/boxes
