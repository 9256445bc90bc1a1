# Where Oclgrind 21.10 cannot vouch for our kernels. Specs that need more than its OpenCL 1.2 skip by themselves;
# `go test ./suites -v -run Oclgrind` names those too.

# It crashes on these, or cannot build them.
cannot_run:

# It complains of these, and is wrong.
false_alarms:
