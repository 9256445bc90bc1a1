drivers:
  - name: pocl-7.1
  - name: rusticl
    suites: [buffer]
  - {name: pocl-4.0, vendor: PoCL, package: pocl, version: 4.0, megabytes: 430}
  - name: ours
    library: build/libpocl.so
    env: {POCL_DEBUG: err}
    variants:
      - {name: two-devices, env: {POCL_DEVICES: pthread pthread}, suites: [context], device: 0}
      - {name: no-device, env: {POCL_DEVICES: none}, may_be_empty: true}
