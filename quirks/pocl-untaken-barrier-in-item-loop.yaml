title: A barrier that is never reached makes a per-item loop uniform
impact: wrong-result
symptom: >
  A loop whose count differs between work-items runs the same rounds in all of them if it holds a barrier under a
  condition that is always false.
rule:
  text: A barrier that no work-item reaches has no effect.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#synchronization-functions
platforms: ["Portable Computing Language"]
claims:
  - spec: controlflow/barrier/untaken-barrier
    subcases: ["work=loop-untaken-barrier/*"]
    kinds: [wrong-result, crash, hang]
workaround:
  text: Give the loop the same count in every work-item, and guard its body.
