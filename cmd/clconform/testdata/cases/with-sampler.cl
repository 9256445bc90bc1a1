/*!
[test]
kernel_name: k
arg_in: 0 sampler normalized_coords 0
!*/
kernel void k(sampler_t s) {}
