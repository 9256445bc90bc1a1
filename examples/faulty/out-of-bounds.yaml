title: the last work-item reads past the end
source: out-of-bounds.cl
kernel: slope
global: [4]
args:
  - {type: int, buffer: [77, 77, 77, 77]}
  - {type: int, buffer: [1, 4, 9, 16]}
