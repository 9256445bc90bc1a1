title: Keeping an inner loop's counter crashes Intel's compiler
impact: crash-or-hang
symptom: >
  clBuildProgram ends in a segmentation fault for two nested loops, the outer with a count for each work-item, whose
  last inner counter is used afterwards.
rule:
  text: A valid program builds.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clBuildProgram
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: controlflow/loop/inner-counter
    kinds: [crash]
workaround:
  text: Build with -cl-opt-disable.
  options: -cl-opt-disable
