title: writes to an array in a by-value struct kernel argument leak to other work-items
source: kernel.cl
kernel: k
global: [8]
local: [8]
args:
- type: int
  buffer: {count: 8, fill: 77}
  expect: [11, 12, 13, 14, 15, 16, 17, 18]
- type: int
  value: [1, 2, 3, 4]
