title: Migrating an image to padded host memory scrambles it
impact: wrong-result
symptom: >
  After clEnqueueMigrateMemObjects with CL_MIGRATE_MEM_OBJECT_HOST, an image that uses host memory with padded rows
  has wrong pixels.
rule:
  text: Migration keeps the contents.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clEnqueueMigrateMemObjects
platforms: ["Portable Computing Language"]
claims:
  - spec: image/enqueue/migrate
    subcases: ["host/use-padded"]
    kinds: [wrong-result]
