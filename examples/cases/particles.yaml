title: a struct from an included header, and halves
source: particles.cl
kernel: move
global: [2]
args:
  - type: particle
    buffer:
      - {position: [0, 1, 2], id: 7, alive: 1}
      - {position: [5, 5, 5], id: 8, alive: 0}
    expect:
      - {position: [0.5, 1, 1.75], id: 7}   # a field that is left out is not checked
      - {position: [5, 5, 5], id: 8}
  - {type: half, buffer: [9, 9], expect: [1.75, 5]}
  - {type: float3, value: [0.5, 0, -0.25]}
