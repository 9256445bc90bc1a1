source: kernels.cl
kernel: greet
global: [2]
stdout: "item 1\nitem 0\n"
