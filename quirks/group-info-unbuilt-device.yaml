title: clGetKernelWorkGroupInfo fails for a device that the program was not built for
impact: divergence
symptom: >
  A loop over the devices of a context gets CL_INVALID_KERNEL or CL_INVALID_DEVICE from clGetKernelWorkGroupInfo when
  the program was built for only some of them.
rule:
  text: >
    Any device of the context is valid for the query, but no answer is defined for one without a build.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clGetKernelWorkGroupInfo
claims:
  - spec: workgroup/info/unbuilt-device
    outcome: "* gives *"
workaround:
  text: Ask only about the devices that the program was built for.
reports:
  - https://github.com/cogciprocate/ocl/issues/68
