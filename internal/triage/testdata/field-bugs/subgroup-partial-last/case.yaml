title: sub-group count and size are wrong when the required sub-group size does not divide the work-group
source: kernel.cl
kernel: k
options: -cl-std=CL3.0
requires: [cl_intel_required_subgroup_size]
global: [12]
local: [12]
args:
- type: int
  buffer: {count: 12, fill: 77}
  expect: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
- type: int
  buffer: {count: 12, fill: 77}
  expect: [8, 8, 8, 8, 8, 8, 8, 8, 4, 4, 4, 4]
