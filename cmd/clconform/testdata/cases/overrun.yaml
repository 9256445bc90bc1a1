source: kernels.cl
kernel: add
global: [3]
args: [{type: int, buffer: [0, 5], expect: [1, 6]}]
