title: The slice pitch of an image in host memory is ignored
impact: wrong-result
symptom: >
  A 3D image or 2D array made with CL_MEM_USE_HOST_PTR and padded slices has wrong pixels in every slice but the
  first.
rule:
  text: image_slice_pitch is the distance between slices in the host memory.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#image-descriptor
platforms: ["NVIDIA CUDA"]
claims:
  - spec: "image/*"
    subcases: ["*{3d,2d-array}*use-padded*"]
    kinds: [wrong-result]
  - spec: image/enqueue/migrate
    subcases: ["*/use-padded"]
    kinds: [wrong-result]
  - spec: image/copy/same-image
    subcases: ["2d-array/axis=2/adjacent"]
    kinds: [wrong-result]
workaround:
  text: Use CL_MEM_COPY_HOST_PTR, or leave no padding between slices.
  spec: image/kernel-read/samplerless
