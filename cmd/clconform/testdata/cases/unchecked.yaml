source: kernels.cl
kernel: add
global: [2]
args: [{type: int, buffer: [0, 5]}]
