kernel void ${name}(global uint *out, uint rounds) {
  uint me = get_local_id(0), state = me + 1;
  ${form}
  out[me] = state;
}

/*@ local: 2 */

/* A limit on rounds may count them for each loop, for a nest, or for the whole kernel. */
/*@ form=single */      for (uint k = 0; k < rounds; k++) state = state * 69069u + k;
/*@ form=one-item */    for (uint k = me == 1 ? rounds : 3; k > 0; k--) state = state * 69069u + k;
/*@ form=nested */      for (uint j = 0; j < rounds; j += 250)
    for (uint k = j; k < min(j + 250, rounds); k++) state = state * 69069u + k;
/*@ form=consecutive */ for (uint k = 0; k < rounds / 2; k++) state = state * 69069u + k;
  for (uint k = rounds / 2; k < rounds; k++) state = state * 40503u + k;
/*@ form=until-break */ for (uint k = 0;; k++) {
    state = state * 69069u + k;
    if (k + me > rounds) break;
  }
/*@ form=with-barrier */ for (uint k = 0; k < rounds; k++) {
    state = state * 69069u + k;
    barrier(CLK_LOCAL_MEM_FENCE);
  }
