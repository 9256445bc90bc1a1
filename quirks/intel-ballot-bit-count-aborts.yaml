title: sub_group_ballot_bit_count aborts Intel's compiler
impact: crash-or-hang
symptom: >
  The build ends the process with "Scalar sub_group_ballot_bit_count execution breaks subgroup semantics".
rule:
  text: A device that lists the extension has all its functions.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#sub-group-ballot-functions
platforms: ["Intel(R) OpenCL"]
claims:
  - spec: subgroup/ballot/bit-count
    kinds: [crash]
