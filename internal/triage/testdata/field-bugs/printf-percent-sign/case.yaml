title: printf must turn %% into one percent sign
source: kernel.cl
kernel: k
global: [1]
local: [1]
args:
- {type: int, value: 40}
stdout: "40% done\n"
