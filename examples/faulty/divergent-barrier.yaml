title: some work-items return before the barrier
source: divergent-barrier.cl
kernel: twice
global: [4]
local: [4]
args:
  - {type: int, buffer: [1, 2, 3, 4], expect: [2, 4, 6, 4]}
  - {type: int, value: 3}
