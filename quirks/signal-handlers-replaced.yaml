title: Loading the driver replaces the process's signal handlers
impact: divergence
symptom: >
  After clGetDeviceIDs or clCreateContext, SIGSEGV, SIGFPE, SIGINT and SIGTERM go to the driver. A Go, Java or Julia
  program dies where its runtime would have handled the fault, and Ctrl-C stops working as before.
rule:
  text: >
    The specification says nothing about signal handlers.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#opencl-platform-layer
claims:
  - spec: platform/host/signal-handlers
    outcome: "replaces the handler of *"
workaround:
  text: Save the handlers with sigaction before the first OpenCL call, and restore all but SIGFPE after the first queue and build.
