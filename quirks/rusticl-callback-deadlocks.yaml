title: Using an event inside its own callback deadlocks
impact: crash-or-hang
symptom: clGetEventInfo, clSetEventCallback or an enqueue never returns when it is called from an event callback.
rule:
  text: A callback may make calls that do not block.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#callback-functions
platforms: ["rusticl"]
claims:
  - spec: "event/in-callback/*"
    kinds: [hang]
workaround:
  text: Hand the work to another thread.
