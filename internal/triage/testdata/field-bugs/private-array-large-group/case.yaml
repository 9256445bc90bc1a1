title: 'a 4 KiB private array with the work-group size left to the driver: it picks a size that overflows its own
  stack'
source: kernel.cl
kernel: k
global: [8192]
args:
- type: int
  buffer: {count: 8, fill: 77}
  expect: [5, 1029, 2053, 3077, 4101, 5125, 6149, 7173]
- {type: int, value: 16}
