title: Registering a callback from inside a callback deadlocks
impact: crash-or-hang
symptom: clSetEventCallback on the same event never returns.
rule:
  text: A callback may make calls that do not block.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#callback-functions
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: event/in-callback/register
    kinds: [hang]
workaround:
  text: Register every callback before the event completes.
  spec: event/callback/several
