title: A bad option or argument of a build, compile or link gets the wrong code
impact: validation
symptom: >
  An unknown option is reported as a failed build, or a failed compile as a failed build, so the caller looks for the
  cause in the wrong place.
rule:
  text: Each call has its own codes for bad options, bad arguments and failure.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clBuildProgram
claims:
  - spec: "program/{build,compile,link}/{errors,failure}"
    kinds: [wrong-code]
  - spec: program/callback/compile
    subcases: ["failure"]
    kinds: [refused]
  - spec: "program/devices/{foreign-device,binary-for-one}"
    kinds: [wrong-code]
