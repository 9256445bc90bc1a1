title: work-item functions with dimension index 3 must return 1 (sizes) or 0 (ids)
source: kernel.cl
kernel: k
global: [1]
local: [1]
args:
- type: int
  buffer: {count: 7, fill: 77}
  expect: [1, 1, 1, 0, 0, 0, 0]
