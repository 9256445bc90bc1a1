title: An early return on a huge unsigned bound crashes the kernel
impact: crash-or-hang
symptom: >
  A kernel that starts with `if (id >= n) return;` in ulong ends in a segmentation fault when n has its top bit set.
rule:
  text: A guarded statement runs in exactly those work-items for which its condition holds.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#operators-relational
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: controlflow/guard/unsigned
    kinds: [crash]
workaround:
  text: Build with -cl-opt-disable.
  options: -cl-opt-disable
