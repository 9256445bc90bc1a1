field_bugs:
  - name: binary-not-a-binary
    standing: violation
    spec: program/binary/invalid
    subcases: ["text"]
    builds: [clover, rusticl]
  - name: build-one-device-at-a-time
    standing: violation
    spec: program/devices/one-at-a-time
    builds: [pocl-3.1, pocl-5.0, pocl-6.0, pocl-7.1, pocl-debian]
  - name: build-subset-kernels-in-program
    standing: violation
    spec: program/devices/subset
    subcases: ["{kernels-in-program,status-of-unbuilt}"]
    builds: [intel-2022.0.1, intel-2023.2.0, intel-2024.2.1, intel-2025.2.0, intel-2026.2.0, pocl-3.1, pocl-5.0, pocl-6.0, pocl-7.1, pocl-debian]
  - name: callback-on-failed-event
    standing: unclear
    spec: event/failed/callback
    builds: [clover, pocl-3.1, pocl-5.0, pocl-6.0, pocl-7.1, pocl-debian, rusticl]
  - name: event-already-failed-blocking-read
    standing: unclear
    spec: event/failed/blocking-read
    builds: [clover, intel-2022.0.1, intel-2023.2.0, intel-2024.2.1, intel-2025.2.0, intel-2026.2.0, oclgrind, pocl-3.1, pocl-5.0, pocl-6.0, pocl-7.1, pocl-debian]
  - name: event-error-terminates-dependent
    standing: unclear
    spec: event/failed/dependent-commands
    builds: [intel-2022.0.1, intel-2023.2.0, intel-2024.2.1, intel-2025.2.0, intel-2026.2.0]
  - name: event-release-in-callback
    standing: unclear
    spec: event/in-callback/release-user-event
    builds: [oclgrind, pocl-3.1, pocl-5.0, pocl-6.0, pocl-debian]
  - name: event-user-gate-basic-driver
    standing: violation
    spec: event/order/gated-kernels
    builds: [pocl-3.1, pocl-debian]
  - name: kernel-from-compiled-object
    standing: violation
    spec: kernel/create/no-executable
    subcases: ["compiled-only/one"]
    builds: [oclgrind, pocl-3.1, pocl-5.0, pocl-6.0, pocl-7.1, pocl-debian]
  - name: kernel-from-unbuilt-program
    standing: violation
    spec: kernel/create/no-executable
    subcases: ["{never-built,failed-build}/*"]
    builds: [clover, oclgrind]
  - name: launch-on-unbuilt-device
    standing: violation
    spec: program/devices/launch-on-unbuilt
    builds: [pocl-3.1, pocl-5.0, pocl-6.0, pocl-7.1, pocl-debian]
  - name: program-without-kernels
    standing: unclear
    spec: program/source/no-kernels
    builds: [intel-2022.0.1, intel-2023.2.0, intel-2024.2.1, intel-2025.2.0, intel-2026.2.0, pocl-3.1, pocl-5.0, pocl-6.0, pocl-7.1, pocl-debian, rusticl]
  - name: setarg-wrong-size
    standing: violation
    spec: kernel/set-errors/size
    subcases: ["struct/*"]
    builds: [pocl-3.1, pocl-5.0, pocl-6.0, pocl-7.1, pocl-debian]
