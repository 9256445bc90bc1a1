source: kernels.cl
kernel: grow
global: [1]
args: [{type: item, buffer: [[3, 1]], expect: [[3, 1.25]], abs: 0.1}]
