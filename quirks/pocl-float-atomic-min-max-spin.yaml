title: atomic_fetch_min and atomic_fetch_max on floats never return
impact: crash-or-hang
symptom: A kernel that calls either function of cl_ext_float_atomics spins for ever, even with one work-item.
rule:
  text: An atomic function completes, and stores its result.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#atomic_fetch_key
platforms: ["Portable Computing Language"]
claims:
  - spec: "atomic/floating-point/*"
    kinds: [hang]
workaround:
  text: Use a loop with atomic_compare_exchange.
