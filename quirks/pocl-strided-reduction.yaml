title: A strided loop before a tree reduction runs for the wrong work-items
impact: wrong-result
symptom: >
  A sum, minimum or maximum comes out wrong when each work-item first loops over the input in steps of the group size,
  and a tree in local memory with barriers then joins the shares.
rule:
  text: >
    Each work-item follows its own conditions and loop counts, and a barrier that all of them reach changes none of
    that.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#synchronization-functions
platforms: ["Portable Computing Language"]
claims:
  - spec: "reduction/*/strided-then-tree"
    kinds: [wrong-result]
  - spec: reduction/sum/alone
    subcases: ["strided-then-tree/*"]
    kinds: [wrong-result]
workaround:
  text: Accumulate each share in its cell of local memory, not in a private variable.
  spec: reduction/sum/grid-stride
reports:
  - https://github.com/pocl/pocl/issues/1390
