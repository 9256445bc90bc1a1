title: Unknown or conflicting flags and properties of memory objects are accepted
impact: validation
symptom: >
  Creating a buffer, sub-buffer, image, pipe or SVM allocation, migrating one, or listing formats succeeds with a
  property, flag or host pointer that is not allowed.
rule:
  text: >
    Unknown properties give CL_INVALID_PROPERTY, invalid flags CL_INVALID_VALUE, and a host pointer without its flag
    CL_INVALID_HOST_PTR.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#memory-flags-table
claims:
  - spec: "{buffer,image}/create/properties"
    subcases: ["unknown"]
    kinds: [accepted]
  - spec: "buffer/{create,pipe,migrate}/errors"
    subcases: ["*flags=*"]
    kinds: [accepted]
  - spec: buffer/sub-buffer/errors
    subcases: ["parent=*"]
    kinds: [accepted, wrong-code]
  - spec: image/create/bad-flags
    kinds: [accepted]
  - spec: image/formats/errors
    kinds: [accepted]
  - spec: "svm/{alloc,migrate}/errors"
    subcases: ["flags=*"]
    kinds: [accepted]
  - spec: image/shared/errors
    subcases: ["buffer=*"]
    kinds: [accepted]
