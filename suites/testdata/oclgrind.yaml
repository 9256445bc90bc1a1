# Where Oclgrind 21.10 cannot vouch for our kernels. Specs that need more than its OpenCL 1.2 skip by themselves;
# `go test ./suites -v -run Oclgrind` names those too.

# It crashes on these, or cannot build them.
cannot_run:
  - specs: ["event/*", "{buffer,context}/threads/*"]
    reason: Its checks crash when a second host thread runs a command.
  - specs: ["kernel/launch/errors", "kernel/set-errors/{sampler,value}", "program/{binary,link,source}/errors", "workgroup/launch/bad-objects"]
    reason: It crashes on the NULL arguments that these pass on purpose.
  - specs: ["math/pointer/second-result", "math/option/denorms-are-zero"]
    reason: Its check for uninitialised values stops at a built-in that stores through a private pointer.
  - specs: ["types/vector/swizzles"]
    reason: Its check for uninitialised values misreads, and then crashes on, shuffles of 16 components.

# It complains of these, and is wrong.
false_alarms:
  - specs: ["buffer/{in-kernels/global,map/host-pointer,migrate/one-device,sequence/aliases,write/from-host-pointer}"]
    reason: It takes the host memory of a CL_MEM_USE_HOST_PTR buffer for uninitialised.
  - specs: ["workgroup/limit/heavy-kernel", "conversion/half/load-and-store", "image/kernel-query/*"]
    reason: It loses track of components that are shuffled or set one by one.
  - specs: ["image/arguments/{read-images,samplers}", "image/sampling/declared"]
    reason: It takes what an image read returns for uninitialised.
  - specs: ["types/vector/shuffle"]
    reason: It takes the result of shuffle for uninitialised, though the vectors and masks come whole from the host.
  - specs: ["types/async-copy/both-ways"]
    reason: It takes the fourth element of a 3-component vector for uninitialised, though the copy sets it.
