title: Listing devices from several threads at once fails
impact: crash-or-hang
symptom: >
  If a process's first clGetDeviceIDs calls overlap, some get CL_DEVICE_NOT_FOUND or too few devices, or the process
  crashes.
rule:
  text: API calls are safe to make from several threads at once.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#shared-opencl-objects
platforms: ["Portable Computing Language"]
unstable: true
claims:
  - spec: platform/threads/first-listing
    kinds: [refused, wrong-answer, crash]
workaround:
  text: List the devices once before starting threads.
  spec: platform/threads/listing
