title: A context is made with user data but no callback
impact: validation
symptom: clCreateContext succeeds, so a program that passes a stray pointer fails on other drivers.
rule:
  text: User data without a callback gives CL_INVALID_VALUE.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateContext
claims:
  - spec: context/callback/user-data-alone
    kinds: [accepted]
reports:
  - https://github.com/JuliaGPU/OpenCL.jl/issues/112
