title: clEnqueueSVMUnmap crashes on another queue than the map
impact: crash-or-hang
symptom: Unmapping coarse-grained memory through a second queue ends in a segmentation fault.
rule:
  text: Mapped shared memory can be unmapped through any queue of its context.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueSVMUnmap
platforms: ["Portable Computing Language"]
claims:
  - spec: "event/*"
    subcases: ["svm-unmap*"]
    kinds: [crash]
