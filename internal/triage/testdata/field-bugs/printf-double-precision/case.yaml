title: printf rounds a double argument to float
source: kernel.cl
kernel: k
requires: [cl_khr_fp64]
global: [1]
local: [1]
args:
- {type: float, value: 1.5}
- {type: double, value: 1.000000001}
stdout: "1.500 1.000000001000 1.000000e+200\n"
