title: Copying a struct or initialising an array crashes Mesa's compiler
impact: crash-or-hang
symptom: >
  The build or the launch ends in a segmentation fault for a kernel that indexes an array in a struct argument at run
  time, assigns whole structs, or gives a private array an initialiser.
rule:
  text: Structs and arrays can be initialised, assigned and passed as in C.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#private-or-private
platforms: ["rusticl", "Clover"]
claims:
  - spec: "types/struct/*"
    kinds: [crash]
  - spec: types/array/initialised
    kinds: [crash]
  - spec: "join/concat/{flat-index,shared-program}"
    kinds: [crash]
  - spec: "reduction/by-key/*"
    kinds: [crash]
  - spec: "{matmul/gemm/register-blocked,matmul/gemm/rounded,reduction/*/struct-pairs}"
    kinds: [crash]
