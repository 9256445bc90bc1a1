title: Work-items share a struct that was passed by value
impact: wrong-result
symptom: A kernel that changes an array inside its struct argument sees the changes of other work-items.
rule:
  text: >
    A kernel argument that is passed by value is private: every work-item has a copy of its own.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#private-or-private
platforms: ["Portable Computing Language", "Intel(R) OpenCL"]
claims:
  - spec: types/struct/argument-changed
    kinds: [wrong-result]
workaround:
  text: Copy the argument into a variable, and change that.
  spec: types/struct/argument-read
