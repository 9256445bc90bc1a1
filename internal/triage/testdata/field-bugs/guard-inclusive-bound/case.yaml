title: guard written as -1 * local_id + last >= 0 selects the wrong work-items
source: kernel.cl
kernel: k
global: [32]
local: [16]
args:
- type: int
  buffer: {count: 32, fill: 0}
  expect: [7, 7, 7, 7, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 7, 7, 7, 7, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
- {type: int, value: 3}
