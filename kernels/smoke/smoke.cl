/* Shows that the device can build and run a kernel at all, and how fast it is. */
kernel void smoke(global uint *state, uint rounds) {
  size_t me = get_global_id(0);
  uint s = state[me];
  for (uint i = 0; i < rounds; i++) s = s * 5u + (s >> 7) + i;
  state[me] = s;
}
