field_bugs:
  - name: butterfly-across-barrier
    standing: violation
    spec: controlflow/across-barrier/butterfly
    subcases: ["*type=double*"]
    builds: [intel-2022.0.1, intel-2023.2.0, intel-2024.2.1, intel-2025.2.0, intel-2026.2.0]
  - name: guard-inclusive-bound
    standing: violation
    spec: controlflow/guard/inequalities
    subcases: ["*id=local*"]
    builds: [intel-2022.0.1]
  - name: guard-leaks-to-next-kernel
    standing: violation
    spec: controlflow/guard/after-another-kernel
    subcases: ["shape=range/*"]
    builds: [intel-2023.2.0, intel-2024.2.1, intel-2025.2.0, intel-2026.2.0]
  - name: guard-shifted-tile-id
    standing: violation
    spec: controlflow/guard/inequalities
    subcases: ["shape=plus/id=tile/compare=ge/*"]
    builds: [intel-2022.0.1, intel-2023.2.0, intel-2024.2.1, intel-2025.2.0, intel-2026.2.0]
  - name: join-strided-copy
    standing: violation
    spec: join/concat/tile-loops
    subcases: ["double/*"]
    builds: [intel-2022.0.1]
  - name: local-load-redone-after-barrier
    standing: violation
    spec: controlflow/across-barrier/loaded-value
    subcases: ["span=write-back/memory=local/*"]
    builds: [pocl-7.1]
  - name: long-loop-cut-short
    standing: violation
    spec: controlflow/loop/long
    subcases: ["*rounds=70000"]
    builds: [clover, rusticl]
  - name: nested-untaken-return
    standing: violation
    spec: controlflow/barrier/untaken-return
    subcases: ["work=if-untaken-return/*"]
    builds: [pocl-3.1, pocl-5.0, pocl-6.0, pocl-7.1, pocl-debian]
  - name: printf-double-precision
    standing: violation
    spec: printf/float/double
    subcases: ["%.12e"]
    builds: [pocl-3.1, pocl-5.0, pocl-6.0, pocl-debian]
  - name: printf-percent-sign
    standing: violation
    spec: printf/text/percent-sign
    builds: [rusticl]
  - name: private-array-large-group
    standing: unclear
    spec: types/array/large-in-any-group
    subcases: ["kib=4/*"]
    builds: [pocl-3.1, pocl-5.0, pocl-6.0, pocl-7.1, pocl-debian]
  - name: strided-sum-reduction
    standing: violation
    spec: reduction/sum/strided-then-tree
    subcases: ["int/*/local=4"]
    builds: [pocl-3.1, pocl-5.0, pocl-6.0, pocl-debian]
  - name: struct-arg-shared
    standing: violation
    spec: types/struct/argument-changed
    subcases: ["*layout=ints/route=changed/index=item/*"]
    builds: [clover, intel-2022.0.1, intel-2023.2.0, intel-2024.2.1, intel-2025.2.0, pocl-3.1, pocl-5.0, pocl-6.0, pocl-7.1, pocl-debian, rusticl]
  - name: struct-to-helper-by-value
    standing: violation
    spec: types/struct/to-helper
    subcases: ["route=by-value/layout=ints/*"]
    builds: [clover, rusticl]
  - name: subgroup-partial-last
    standing: unclear
    spec: subgroup/layout/consistent
    subcases: ["size=8/local=20"]
    builds: [pocl-5.0, pocl-6.0, pocl-7.1]
  - name: widened-int-compare
    standing: violation
    spec: types/rewrite/comparisons
    subcases: ["int-as-long/less"]
    builds: [clover, rusticl]
