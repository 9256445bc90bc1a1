title: PoCL's basic device deadlocks on user events
impact: crash-or-hang
symptom: Once a command waits for a user event, clSetUserEventStatus or the next wait never returns.
rule:
  text: Completing a user event releases the commands that wait for it.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clSetUserEventStatus
platforms: ["Portable Computing Language"]
unstable: true
claims:
  - spec: "event/*"
    kinds: [hang]
  - spec: context/threads/kernels
    subcases: ["one-queue"]
    kinds: [hang]
workaround:
  text: Use the threaded CPU device, with POCL_DEVICES=pthread.
reports:
  - https://github.com/pocl/pocl/issues/1177
