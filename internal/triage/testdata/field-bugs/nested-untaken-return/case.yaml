title: an untaken return nested in a divergent if between two barriers makes inactive work-items run the if body
source: kernel.cl
kernel: k
global: [16]
local: [16]
args:
- type: int
  buffer: {count: 16, fill: 77}
  expect: [6, 6, 6, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
- {type: uint, value: 3}
- {type: uint, value: 3}
