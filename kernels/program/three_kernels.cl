int helper(int value) { return value + 1; }

kernel void first(global int *out) { *out = helper(1); }
kernel void second(global int *out) { *out = helper(2); }
kernel void third(global int *out) { *out = helper(3); }
