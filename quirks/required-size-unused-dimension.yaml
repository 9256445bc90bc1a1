title: reqd_work_group_size is not checked in dimensions that a launch leaves out
impact: validation
symptom: >
  A kernel that requires groups of 2 x 3 is launched in one dimension with a local size of 2, without
  CL_INVALID_WORK_GROUP_SIZE.
rule:
  text: >
    The local size must match the required one, and it is 1 in each dimension that is not used.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueNDRangeKernel
claims:
  - spec: workgroup/required-size/mismatch
    subcases: ["required=2x3x1/local=2", "required=2x3x4/local=2x3"]
    kinds: [accepted]
