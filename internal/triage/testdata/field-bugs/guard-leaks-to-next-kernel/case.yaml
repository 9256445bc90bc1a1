title: a stencil guard that is right on its own goes wrong when another, never launched, kernel precedes it in the
  program
source: kernel.cl
kernel: k
global: [32]
local: [16]
args:
- type: int
  buffer: {count: 64, fill: 0}
  expect: [0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
- {type: int, value: 3}
