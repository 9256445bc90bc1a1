title: A buffer larger than CL_DEVICE_MAX_MEM_ALLOC_SIZE is created
impact: validation
symptom: clCreateBuffer succeeds, and a lack of memory shows only at first use.
rule:
  text: A size over the limit of every device gives CL_INVALID_BUFFER_SIZE.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateBuffer
claims:
  - spec: buffer/large/limit
    kinds: [accepted]
