field_bugs:
  - name: rect-copy-interleaved-same-buffer
    standing: violation
    spec: buffer/copy-rect/same-buffer
    subcases: ["slice-gaps/interleaved/*"]
    builds: [clover, pocl-3.1, pocl-5.0, pocl-6.0, pocl-7.1, pocl-debian]
  - name: subbuffer-copy-rect
    standing: violation
    spec: buffer/copy-rect/into-sub-buffer
    subcases: [row]
    builds: [pocl-3.1, pocl-5.0, pocl-6.0, pocl-debian]
  - name: image-missing-alpha
    standing: violation
    spec: image/kernel-read/missing-channels
    subcases: ["2d/R:UNSIGNED_INT32"]
    builds: [pocl-3.1, pocl-5.0, pocl-6.0, pocl-7.1, pocl-debian]
