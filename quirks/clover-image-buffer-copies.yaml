title: Clover copies between images and buffers wrongly, or refuses to
impact: wrong-result
symptom: >
  clEnqueueCopyImageToBuffer and clEnqueueCopyBufferToImage move the wrong bytes or return CL_INVALID_VALUE.
rule:
  text: The pixels of the region lie packed in the buffer, from the offset on.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueCopyImageToBuffer
platforms: ["Clover"]
claims:
  - spec: image/formats/transfers
    kinds: [wrong-result]
  - spec: "image/{to,from}-buffer/*"
    kinds: [wrong-result, refused]
workaround:
  text: Go through the host.
