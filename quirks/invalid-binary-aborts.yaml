title: An invalid program binary aborts the process
impact: crash-or-hang
symptom: clCreateProgramWithBinary dies on a damaged cache file.
rule:
  text: An invalid binary gives CL_INVALID_BINARY.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_API.html#clCreateProgramWithBinary
platforms: ["rusticl", "Clover"]
claims:
  - spec: program/binary/invalid
    kinds: [crash]
workaround:
  text: Store a checksum beside each cached binary.
