title: The compiler defines macros of extensions that the device does not list
impact: wrong-answer
symptom: >
  A kernel takes its #ifdef branch for an extension or feature, such as cl_khr_depth_images, cl_khr_fp16 or
  cl_khr_subgroup_shuffle, that CL_DEVICE_EXTENSIONS does not name.
rule:
  text: >
    The macro of a language extension or feature is defined if, and only if, the device supports it.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#preprocessor-directives-for-optional-extensions
claims:
  - spec: platform/macros/extensions
    kinds: [wrong-answer]
  - spec: platform/macros/features
    kinds: [wrong-answer]
workaround:
  text: Read CL_DEVICE_EXTENSIONS on the host, and pass a -D option of your own.
