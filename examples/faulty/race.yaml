title: a barrier is missing between the write and the read
source: race.cl
kernel: mirror
global: [8]
local: [8]
args:
  - {type: int, buffer: [1, 2, 3, 4, 5, 6, 7, 8], expect: [8, 7, 6, 5, 4, 3, 2, 1]}
