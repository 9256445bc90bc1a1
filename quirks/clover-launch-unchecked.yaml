title: Clover does not check the sizes of a launch
impact: validation
symptom: An empty range or a group other than reqd_work_group_size is accepted, and a NULL global size crashes.
rule:
  text: These give CL_INVALID_GLOBAL_WORK_SIZE and CL_INVALID_WORK_GROUP_SIZE.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueNDRangeKernel
platforms: ["Clover"]
claims:
  - spec: workgroup/launch/empty-range
    kinds: [accepted, crash]
  - spec: "workgroup/required-size/{mismatch,task}"
    kinds: [accepted]
  - spec: kernel/task/errors
    subcases: ["required-group-of-two"]
    kinds: [accepted]
