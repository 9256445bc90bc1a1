title: Building a program again keeps state from the build before
impact: wrong-result
symptom: >
  A specialisation constant that was changed keeps its old value, and after one failed build a correct one fails too.
rule:
  text: Each build uses the latest options and specialisation constants.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clBuildProgram
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: program/specialisation/values
    subcases: ["changed-for-a-rebuild"]
    kinds: [wrong-result]
  - spec: program/build/rebuild
    subcases: ["across-a-failure"]
    kinds: [refused]
workaround:
  text: Make a new program for each build.
  spec: program/build/same-name
