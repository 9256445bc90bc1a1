source: kernels.cl
kernel: add
global: [2]
sweep: {defines: {STEP: [1, 2]}}
args: [{type: int, buffer: [0, 5], expect: [1, 6]}]
