source: kernels.cl
kernel: greet
global: [1]
requires: [cl_none_such]
