title: An update of a private array is lost when a second one follows
impact: wrong-result
symptom: >
  After `cells[i] += 1; cells[j] *= id;` on a small array, a later read gets the value from before the first update.
rule:
  text: A read sees the last value that was stored.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#private-or-private
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: types/array/updated
    kinds: [wrong-result]
workaround:
  text: Build with -cl-opt-disable.
  options: -cl-opt-disable
