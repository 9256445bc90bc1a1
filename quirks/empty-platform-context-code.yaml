title: A platform without devices gives an unexpected code for a context
impact: divergence
symptom: >
  clCreateContextFromType returns CL_INVALID_DEVICE and not CL_DEVICE_NOT_FOUND, so a loop over platforms that skips
  only the latter stops at an empty one.
rule:
  text: >
    CL_DEVICE_NOT_FOUND is the code for a type without devices, but an empty platform is hardly specified.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateContextFromType
claims:
  - spec: context/from-type/absent
    outcome: "*, not CL_DEVICE_NOT_FOUND"
workaround:
  text: Ask clGetDeviceIDs first, and skip the platform on any error.
