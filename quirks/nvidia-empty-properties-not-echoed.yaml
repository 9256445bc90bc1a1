title: An empty list of properties is reported as no list
impact: wrong-answer
symptom: CL_QUEUE_PROPERTIES_ARRAY and CL_SAMPLER_PROPERTIES have size 0, not the closing 0 that was given.
rule:
  text: The query returns the list that was given.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#CL_QUEUE_PROPERTIES_ARRAY
platforms: ["NVIDIA CUDA"]
claims:
  - spec: "{context/queue-info/properties-array,image/sampler/properties}"
    subcases: ["empty"]
    kinds: [wrong-answer]
