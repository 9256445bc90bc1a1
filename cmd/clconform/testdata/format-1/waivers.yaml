waivers:
  - {spec: context/from-list/*, subcases: ["*"], kinds: [wrong-code], drivers: [mine], reason: Our callers only look for failure.}
