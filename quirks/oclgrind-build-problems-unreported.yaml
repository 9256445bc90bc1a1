title: Oclgrind builds programs with undefined functions, and ignores -Werror and -w
impact: validation
symptom: The build or link succeeds, and the kernel fails later.
rule:
  text: A program that cannot be linked fails to build, and the warning options take effect.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clBuildProgram
platforms: ["Oclgrind"]
claims:
  - spec: "program/{build,link}/failure"
    kinds: [accepted]
  - spec: program/options/warnings
    kinds: [accepted, wrong-answer]
