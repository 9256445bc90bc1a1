# What each case of field-bugs/ gives on the 13 builds of the matrix, on x86-64 with AVX2. The standings are model-labelled.
# A build that is not named passes.
field_bugs:
  butterfly-across-barrier:
    standing: violation
    wrong: [intel-2022.0.1, intel-2023.2.0, intel-2024.2.1, intel-2025.2.0, intel-2026.2.0]
    skip: [rusticl]
  guard-inclusive-bound:
    standing: violation
    wrong: [intel-2022.0.1]
  guard-leaks-to-next-kernel:
    standing: violation
    wrong: [intel-2023.2.0, intel-2024.2.1, intel-2025.2.0, intel-2026.2.0]
  guard-shifted-tile-id:
    standing: violation
    wrong: [intel-2022.0.1, intel-2023.2.0, intel-2024.2.1, intel-2025.2.0, intel-2026.2.0]
  join-strided-copy:
    standing: violation
    wrong: [intel-2022.0.1]
    skip: [rusticl]
  local-load-redone-after-barrier:
    standing: violation
    wrong: [pocl-7.1]
  long-loop-cut-short:
    standing: violation
    wrong: [clover, rusticl]
  nested-untaken-return:
    standing: violation
    wrong: [pocl-3.1, pocl-5.0, pocl-6.0, pocl-7.1, pocl-debian]
  printf-double-precision:
    standing: violation
    wrong: [pocl-3.1, pocl-5.0, pocl-6.0, pocl-debian]
    skip: [clover, rusticl]
  printf-percent-sign:
    standing: violation
    wrong: [rusticl]
    skip: [clover]
  private-array-large-group:
    standing: unclear
    crash: [pocl-3.1, pocl-5.0, pocl-6.0, pocl-7.1, pocl-debian]
  strided-sum-reduction:
    standing: violation
    wrong: [pocl-3.1, pocl-5.0, pocl-6.0, pocl-debian]
  struct-arg-shared:
    standing: violation
    wrong: [intel-2022.0.1, intel-2023.2.0, intel-2024.2.1, intel-2025.2.0, pocl-3.1, pocl-5.0, pocl-6.0, pocl-7.1, pocl-debian]
    crash: [clover, rusticl]
  struct-to-helper-by-value:
    standing: violation
    wrong: [rusticl]
    crash: [clover]
  subgroup-partial-last:
    standing: unclear
    wrong: [pocl-5.0, pocl-6.0, pocl-7.1]
    skip: [clover, oclgrind, pocl-3.1, pocl-debian, rusticl]
  widened-int-compare:
    standing: violation
    wrong: [clover, rusticl]
  workitem-query-dim3:
    standing: violation
    wrong: [oclgrind, pocl-3.1, pocl-5.0, pocl-6.0, pocl-debian]
    crash: [rusticl]
    build_failed: [clover]
