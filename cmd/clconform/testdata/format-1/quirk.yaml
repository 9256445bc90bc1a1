title: Sums are wrong
impact: wrong-result
symptom: A sum is too small.
rule: {text: Sums add up., link: "https://example.org/#sums"}
platforms: [Portable*]
unstable: true
claims:
  - {spec: reduction/sum/*, subcases: ["*/local=4"], kinds: [wrong-result, crash]}
  - {spec: platform/host/*, outcome: replaces*}
workaround: {text: Do not optimise., env: [POCL_WORK_GROUP_METHOD=cbs], options: -cl-opt-disable}
reports: ["https://example.org/1"]
