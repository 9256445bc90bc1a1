title: vectors, generated inputs and a tolerance
source: wave.cl
kernel: wave
global: [16]
sweep: {local: [1, 8, auto]}
args:
  - type: float4
    buffer: {count: 16, fill: 77}
    expect: {fill: [0, 1.4142135, 2, 1.4142135, 0, -1.4142135, -2, -1.4142135]}
    ulp: 5
    abs: 1e-6
  - {type: float4, buffer: {count: 16, range: {from: 0, step: 0.25}}}
  - {type: float, value: 2}
