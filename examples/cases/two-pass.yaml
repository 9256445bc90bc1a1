title: two launches that share a buffer, at two group sizes
source: two-pass.cl
global: [64]
sweep:
  - {defines: {GROUP: 16}, local: [16]}
  - {defines: {GROUP: 32}, local: [32]}
launches:
  - kernel: partial
    args:
      - {name: sums, type: int, buffer: {count: 4, fill: 77}}
      - {type: int, buffer: {count: 64, range: {from: 1}}}
      - {local_bytes: 128}
  - kernel: total
    global: [1]
    local: [1]   # a launch's own local is not swept
    args:
      - {use: sums, expect: [2080, null, null, null]}
