title: Migrating a sub-buffer to the host crashes
impact: crash-or-hang
symptom: clEnqueueMigrateMemObjects with CL_MIGRATE_MEM_OBJECT_HOST ends in a segmentation fault.
rule:
  text: Any memory object can be migrated.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueMigrateMemObjects
platforms: ["NVIDIA CUDA"]
claims:
  - spec: buffer/migrate/one-device
    subcases: ["sub-buffer/host*"]
    kinds: [crash]
workaround:
  text: Migrate the parent.
