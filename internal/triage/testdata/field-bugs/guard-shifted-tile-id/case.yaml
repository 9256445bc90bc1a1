title: 'halo guard: id built from group and local id, plus a negative shift'
source: kernel.cl
kernel: k
global: [32]
local: [16]
args:
- type: int
  buffer: {count: 64, fill: 0}
  expect: [0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
- {type: int, value: -5}
