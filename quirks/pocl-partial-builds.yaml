title: PoCL loses track of a program that is built for only some of its devices
impact: crash-or-hang
symptom: >
  Building for each device in turn, or launching on a device that was left out, crashes or runs the wrong build. The
  device that was left out reports CL_BUILD_SUCCESS.
rule:
  text: >
    Each device has a build and a status of its own, and a launch without one gives CL_INVALID_PROGRAM_EXECUTABLE.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clBuildProgram
platforms: ["Portable Computing Language"]
claims:
  - spec: "program/devices/{one-at-a-time,launch-on-unbuilt}"
    kinds: [crash, wrong-result, accepted]
  - spec: program/devices/subset
    subcases: ["status-of-unbuilt"]
    kinds: [wrong-answer]
  - spec: program/devices/foreign-device
    subcases: ["build-info"]
    kinds: [accepted]
workaround:
  text: Build for all devices in one call, or make a program for each.
reports:
  - https://github.com/KhronosGroup/OpenCL-CTS/issues/1660
