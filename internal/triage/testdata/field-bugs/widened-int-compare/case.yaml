title: an int widened to long and compared with a small constant is folded to a constant
source: kernel.cl
kernel: k
global: [8]
local: [8]
args:
- type: int
  buffer: {count: 8, fill: 77}
  expect: [10, 10, 10, 20, 20, 20, 10, 20]
- type: int
  buffer: [-2147483648, -5, 0, 1, 7, 2147483647, -1, 2]
