field_bugs:
  - name: context-absent-device-type
    standing: unclear
    spec: context/from-type/absent
    subcases: ["accelerator"]
    builds: [pocl-3.1, pocl-5.0, pocl-6.0, pocl-7.1, pocl-debian]
  - name: context-bad-properties
    standing: violation
    spec: context/properties/invalid
    subcases: ["from-list/unknown-name", "from-list/platform-twice"]
    builds: [oclgrind]
  - name: context-duplicate-devices
    standing: violation
    spec: context/from-list/duplicate-devices
    subcases: ["a,a"]
    builds: [clover, oclgrind]
  - name: empty-platform
    standing: unclear
    spec: context/from-type/absent
    subcases: ["all"]
    builds: [pocl-3.1, pocl-5.0, pocl-6.0, pocl-7.1, pocl-debian]
  - name: subdevice-released-while-queue-lives
    standing: violation
    spec: subdevice/lifetime/released-in-use
    builds: [pocl-3.1, pocl-debian]
  - name: subdevice-too-many-units
    standing: unclear
    spec: subdevice/partition/too-many
    subcases: ["counts/all,1", "equally/all+1"]
    builds: [intel-2022.0.1, intel-2023.2.0, intel-2024.2.1, intel-2025.2.0, pocl-3.1, pocl-5.0, pocl-6.0, pocl-7.1, pocl-debian]
  - name: wginfo-foreign-device
    standing: violation
    spec: workgroup/info/foreign-device
    subcases: ["*-devices"]
    builds: [intel-2022.0.1, intel-2023.2.0, intel-2024.2.1, intel-2025.2.0, intel-2026.2.0]
  - name: wginfo-local-mem-args
    standing: violation
    spec: workgroup/info/local-memory
    subcases: ["array", "one-argument"]
    builds: [clover, pocl-5.0, pocl-6.0, rusticl]
  - name: wginfo-null-device-single
    standing: violation
    spec: workgroup/info/null-device
    subcases: ["CL_KERNEL_WORK_GROUP_SIZE"]
    builds: [oclgrind]
  - name: wginfo-unbuilt-device
    standing: unclear
    spec: workgroup/info/unbuilt-device
    subcases: ["*-devices"]
    builds: [intel-2022.0.1, intel-2023.2.0, intel-2024.2.1, intel-2025.2.0, intel-2026.2.0, pocl-5.0, pocl-6.0, pocl-7.1]
  - name: workitem-query-dim3
    standing: violation
    spec: workgroup/items/beyond-third-dimension
    subcases: ["constant=3"]
    builds: [clover, oclgrind, pocl-3.1, pocl-5.0, pocl-6.0, pocl-debian, rusticl]
