title: A limit is below the stated minimum, on one reading of it
impact: divergence
symptom: >
  CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE is 64000 and not 65536, or an OpenCL 3.0 device has the image limits of 1.2, so
  code that relies on the minimum is refused.
rule:
  text: >
    The table says "64 KB" without defining it, and keeps the image limits of 2.0 though 3.0 is meant to admit 1.2
    devices.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#device-queries-table
claims:
  - spec: platform/minimum/limits
    outcome: "* is below the stated minimum of *"
