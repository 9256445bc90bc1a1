title: "Using an id under `if (id == constant)` crashes Intel's compiler"
impact: crash-or-hang
symptom: >
  clBuildProgram ends in a segmentation fault, or never returns, when the guarded code passes the same id to min or
  max, or tests it in a loop.
rule:
  text: A valid program builds.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clBuildProgram
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: controlflow/guard/single-item
    subcases: ["use=built-in/*", "use=break/*"]
    kinds: [crash, hang]
workaround:
  text: Build with -cl-opt-disable.
  options: -cl-opt-disable
