title: printf prints %% as two percent signs
impact: wrong-result
symptom: >
  "40%% done" comes out with both signs.
rule:
  text: >
    %% prints one percent sign.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#printf-format-string
platforms: ["rusticl"]
claims:
  - spec: printf/text/percent-sign
    kinds: [wrong-result]
reports:
  - https://gitlab.freedesktop.org/mesa/mesa/-/merge_requests/29776
