title: Clover aborts on atomics, images, vload and other built-ins that take a pointer
impact: crash-or-hang
symptom: clBuildProgram ends the process with an LLVM assertion in getNonOpaquePointerElementType.
rule:
  text: These functions are part of OpenCL C 1.1.
  link: https://registry.khronos.org/OpenCL/specs/3.0-unified/html/OpenCL_C.html#built-in-functions
platforms: ["Clover"]
claims:
  - spec: "atomic/*"
    kinds: [crash]
  - spec: conversion/half/load-and-store
    kinds: [crash]
  - spec: "image/{arguments,kernel-query,kernel-read,kernel-write,sampling}/*"
    kinds: [crash]
  - spec: "join/relational/hash-*"
    kinds: [crash]
  - spec: "kernel/arguments/{most-bytes,values}"
    kinds: [crash]
  - spec: "kernel/set-errors/{image,sampler}"
    kinds: [crash]
  - spec: math/option/denorms-are-zero
    kinds: [crash]
  - spec: math/pointer/second-result
    kinds: [crash]
  - spec: matmul/gemm/vectorised
    kinds: [crash]
  - spec: "reduction/{*/atomics,*/vector-loads,*/value-then-position,histogram/*}"
    kinds: [crash]
  - spec: "types/{async-copy/both-ways,vector/vload-vstore}"
    kinds: [crash]
  - spec: controlflow/guard/single-item-atomic
    subcases: ["use=atomic/*"]
    kinds: [crash]
