/* Every ticket is drawn once, however many groups run at the same time. */
kernel void tickets(global uint *next, global uint *drawn, uint total, uint rounds) {
  for (uint round = 0; round < rounds; round++) {
    uint ticket = atomic_inc(next);
    if (ticket < total) drawn[ticket] += ticket;
  }
}

/* Items reserve places in their group, and one reserves the group's places in the whole. Each place gets its number added. */
kernel void reserve(global uint *next, global uint *drawn, uint total, uint rounds) {
  local uint wanted, base;
  for (uint round = 0; round < rounds; round++) {
    if (get_local_id(0) == 0) wanted = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    uint mine = atomic_inc(&wanted);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (get_local_id(0) == 0) base = atomic_add(next, wanted);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (base + mine < total) drawn[base + mine] += base + mine;
  }
}

/* The same with a loop of compare-and-swap, which some item always wins. */
kernel void retry(global uint *next, global uint *drawn, uint total, uint rounds) {
  uint guess = 0;
  for (uint won = 0; won < rounds && guess < total;) {
    uint found = atomic_cmpxchg(next, guess, guess + 1);
    if (found == guess) {
      drawn[found] += found;
      won++;
      found++;
    }
    guess = found;
  }
}

/* Shortest distances from node 0, where node i has edges to edges[i].x and edges[i].y.
   The group goes round until a flag in local memory says that nothing changed. */
kernel void relax(global uint *out, global const uint2 *edges, local uint *distances) {
  local uint changes;
  uint me = get_local_id(0), size = get_local_size(0), changed = 1;
  distances[me] = me == 0 ? 0 : size;
  for (uint round = 0; changed != 0 && round <= size; round++) {
    barrier(CLK_LOCAL_MEM_FENCE);
    uint next = distances[me] + 1;
    if (me == 0) changes = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (atomic_min(&distances[edges[me].x], next) > next) atomic_inc(&changes);
    if (atomic_min(&distances[edges[me].y], next) > next) atomic_inc(&changes);
    barrier(CLK_LOCAL_MEM_FENCE);
    changed = changes;
  }
  out[me] = distances[me];
}
