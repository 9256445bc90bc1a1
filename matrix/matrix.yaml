# The drivers that `--matrix all` tests. docs/matrix.md describes the keys. A new version is one more entry.
drivers:
  - &pocl
    name: pocl-3.1
    vendor: PoCL
    package: pocl
    version: 3.1
    megabytes: 430
    variants: &pocl-variants
      - name: two-devices
        env: {POCL_DEVICES: pthread pthread}
        suites: [platform, context, workgroup, buffer, event, program, kernel, subdevice]
        device: 0
      - name: basic
        env: {POCL_DEVICES: basic}
        suites: [context, event]
      - name: no-device
        env: {POCL_DEVICES: none}
        suites: [platform, context]
        may_be_empty: true
  - {<<: *pocl, name: pocl-5.0, version: 5.0}
  - {<<: *pocl, name: pocl-6.0, version: 6.0}
  - {<<: *pocl, name: pocl-7.1, version: 7.1}

  - &intel
    name: intel-2022.0.1
    vendor: Intel
    package: intel-opencl-rt
    version: 2022.0.1
    megabytes: 670
    no_space_in_path: true
    licence: Intel's proprietary licence, which forbids redistributing, modifying and reverse engineering it
  - {<<: *intel, name: intel-2023.2.0, version: 2023.2.0}
  - {<<: *intel, name: intel-2024.2.1, version: 2024.2.1}
  - {<<: *intel, name: intel-2025.2.0, version: 2025.2.0}
  - {<<: *intel, name: intel-2026.2.0, version: 2026.2.0}

  # The versions below are Debian 12's. Results record the one that is installed.
  - name: pocl-debian
    vendor: PoCL
    source: debian
    package: pocl-opencl-icd
    version: 3.1
    library: libpocl.so.2
    variants: *pocl-variants
  - name: rusticl
    vendor: Mesa
    source: debian
    package: mesa-opencl-icd
    version: 22.3.6
    library: libRusticlOpenCL.so.1
    env: {RUSTICL_ENABLE: llvmpipe}
  - name: clover
    vendor: Mesa
    source: debian
    package: mesa-opencl-icd
    version: 22.3.6
    library: libMesaOpenCL.so.1
    env: {LP_CL: 1}
  - name: oclgrind
    vendor: Oclgrind
    source: debian
    package: oclgrind
    version: 21.10
    library: /usr/lib/oclgrind/liboclgrind-rt-icd.so
    simulator: true
