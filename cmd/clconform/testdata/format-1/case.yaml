title: every key of a case
source: case.cl
options: -cl-std=CL1.2
requires: [cl_khr_fp16]
kernel: mixed
global: [8]
sweep: {local: [2, auto], defines: {A: [1, 2]}}
stdout: ""
launches:
  - args:
      - {name: p, type: point, buffer: [{tag: 1, at: [2, 3]}, [4, [5, 6]]]}
      - {type: float, buffer: {count: 3, range: {from: 0.5, step: 0.25}}, expect: [0.5, null, nan], abs: 0.1}
      - {type: float3, value: [1, inf, -inf]}
      - {local_bytes: 64}
  - offset: [1]
    args:
      - {use: p, expect: {fill: {at: [0, null]}}, ulp: 2, rel: 1e-3}
      - {type: float, buffer: {count: 50, random: {seed: 3}}}
      - {type: float, value: [1, 2, 3, 0]}
      - {local_bytes: 64}
