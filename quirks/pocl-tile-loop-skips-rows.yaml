title: A tiled stencil leaves rows of a 2D group unwritten
impact: wrong-result
symptom: >
  A kernel that fills a local tile in nested strided loops, waits, and then writes under a bounds guard skips the
  work-items of later rows.
rule:
  text: >
    Each work-item follows its own conditions and loop counts, and a barrier that all of them reach changes none of
    that.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#synchronization-functions
platforms: ["Portable Computing Language"]
claims:
  - spec: controlflow/algorithm/in-a-tile
    subcases: ["fetch=tiled/*"]
    kinds: [wrong-result]
workaround:
  text: Build with -cl-opt-disable.
  options: -cl-opt-disable
