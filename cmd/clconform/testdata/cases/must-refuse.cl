/*!
[config]
expect_build_fail: true
!*/
kernel void k(global int *v) { *v = undeclared; }
