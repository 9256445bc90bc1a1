title: Work-item functions go wrong for a dimension index of 3
impact: wrong-result
symptom: >
  get_global_size(3), get_local_size(3) and get_num_groups(3) return 0 or the value of another dimension, so a product
  over a fixed number of dimensions is wrong. On Mesa a constant index fails the build or aborts the process.
rule:
  text: >
    For a dimension that the launch does not have, sizes are 1, and ids and the offset are 0.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#work-item-functions
claims:
  - spec: workgroup/items/beyond-third-dimension
    kinds: [wrong-result, build-failed, crash]
workaround:
  text: Ask only about dimensions 0 to 2.
  spec: workgroup/items/run-time-dimension
reports:
  - https://github.com/pocl/pocl/issues/1865
