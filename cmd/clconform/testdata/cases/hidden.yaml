source: kernels.cl
kernel: made
global: [1]
args:
  - {type: long, value: 12345}
