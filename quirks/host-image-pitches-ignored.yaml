title: The pitches of the host memory are ignored when an image is made
impact: wrong-result
symptom: An image made from padded rows or slices is sheared. On Clover so is any image that uses host memory.
rule:
  text: The row and slice pitches describe the host memory.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#image-descriptor
platforms: ["Oclgrind", "Clover"]
claims:
  - spec: "image/*"
    subcases: ["*-padded*", "*/use", "*/use/*", "write-only+use"]
    kinds: [wrong-result]
  - spec: image/map/host-pointer
    kinds: [wrong-result]
workaround:
  text: Create the image empty, and write it with clEnqueueWriteImage.
