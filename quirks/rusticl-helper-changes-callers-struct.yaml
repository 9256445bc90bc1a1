title: A helper that changes its struct parameter changes the caller's struct
impact: wrong-result
symptom: A struct that is passed by value to a function comes back changed.
rule:
  text: As in C, a parameter is a copy of its argument.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#private-or-private
platforms: ["rusticl"]
claims:
  - spec: types/struct/to-helper
    kinds: [wrong-result]
workaround:
  text: Copy the parameter into a variable, and change that.
reports:
  - https://gitlab.freedesktop.org/mesa/mesa/-/merge_requests/29896
