title: Rectangle copies and image copies crash on a sub-buffer
impact: crash-or-hang
symptom: >
  clEnqueueCopyBufferRect, clEnqueueCopyImageToBuffer or clEnqueueCopyBufferToImage with a sub-buffer ends in a
  segmentation fault.
rule:
  text: A sub-buffer can be used wherever a buffer can.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueCopyBufferRect
platforms: ["Portable Computing Language"]
claims:
  - spec: "buffer/copy-rect/*sub-buffer*"
    kinds: [crash]
  - spec: buffer/sequence/aliases
    kinds: [crash]
  - spec: "image/*-buffer/sub-buffer"
    kinds: [crash]
workaround:
  text: Use the parent, and add the sub-buffer's origin to the offsets.
  spec: buffer/copy-rect/boxes
