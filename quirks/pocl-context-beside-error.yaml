title: PoCL returns a context together with CL_DEVICE_NOT_FOUND
impact: validation
symptom: >
  clCreateContextFromType for CL_DEVICE_TYPE_GPU, on a machine without one, returns a context that is not NULL. A
  program that tests the handle and not errcode_ret never falls back to the CPU, and fails later.
rule:
  text: >
    On any error the call returns NULL.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateContextFromType
platforms: ["Portable Computing Language"]
claims:
  - spec: context/from-type/absent
    kinds: [wrong-code]
  - spec: context/from-type/invalid-type
    kinds: [wrong-code]
workaround:
  text: Test errcode_ret, not the handle.
