{{include "scalar/prelude.cl"}}
{{include "reduction/scratch.cl"}}

/* Each kernel folds its group's share of n values into folds[group]. Groups are a power of two unless it says otherwise. */
#define FOLD(name) kernel void name(global T *folds, global const T *values, uint n, local T *passed)

#if WANT(strided_then_tree)
/* Each item folds a strided share of the whole input, and neighbours at growing distances join the shares. */
FOLD(strided_then_tree) {
  SCRATCH(T, shares, 1);
  size_t me = get_local_id(0);
  T share = IDENTITY;
  for (INDEX at = me; at < n; at += get_local_size(0)) share = COMBINE(share, values[at]);
  shares[me] = share;
  SYNC;
  for (INDEX step = 1; step < get_local_size(0); step *= 2) {
    if (me % (2 * step) == 0) shares[me] = COMBINE(shares[me], shares[me + step]);
    SYNC;
  }
  if (me == 0) folds[0] = shares[0];
}
#endif

#if WANT(interleaved_tree)
/* One value an item, with the busy items packed at the front. */
FOLD(interleaved_tree) {
  SCRATCH(T, shares, 1);
  INDEX me = get_local_id(0), size = get_local_size(0), first = get_group_id(0) * size;
#ifdef SPARE_GROUPS_LEAVE
  if (first >= n) {
    if (me == 0) folds[get_group_id(0)] = IDENTITY;
    return;
  }
#endif
  shares[me] = first + me < n ? values[first + me] : IDENTITY;
  for (INDEX step = 1; step < size; step *= 2) {
    SYNC;
    INDEX at = 2 * step * me;
    if (at < size) shares[at] = COMBINE(shares[at], shares[at + step]);
  }
  if (me == 0) folds[get_group_id(0)] = shares[0];
}
#endif

#if WANT(sequential_tree)
/* Two values an item, and then the lower half takes in the upper half until one is left. */
FOLD(sequential_tree) {
  SCRATCH(T, shares, 1);
  INDEX me = get_local_id(0), size = get_local_size(0), at = get_group_id(0) * 2 * size + me;
  shares[me] = at < n ? values[at] : IDENTITY;
  if (at + size < n) shares[me] = COMBINE(shares[me], values[at + size]);
  SYNC;
  for (INDEX span = size / 2; span > 0; span >>= 1) {
    if (me < span) shares[me] = COMBINE(shares[me], shares[me + span]);
    SYNC;
  }
  if (me == 0) folds[get_group_id(0)] = shares[0];
}
#endif

#if WANT(unrolled_tree)
/* Every level of groups up to 256 is written out, and the running value stays private. Only the upper levels stand
   under a uniform test: some compilers take twice as long for each barrier that does. */
#define LEVEL(span)                                                                    \
  if (me < span && size > span) shares[me] = mine = COMBINE(mine, shares[me + span]); \
  SYNC;
#define UPPER_LEVEL(span) if (size > span) { LEVEL(span) }
FOLD(unrolled_tree) {
  SCRATCH(T, shares, 1);
  INDEX me = get_local_id(0), size = get_local_size(0), at = get_global_id(0);
  T mine = IDENTITY;
  while (at < n) {
    mine = COMBINE(mine, values[at]);
    at += get_global_size(0);
  }
  shares[me] = mine;
  SYNC;
  UPPER_LEVEL(128) UPPER_LEVEL(64) UPPER_LEVEL(32) LEVEL(16) LEVEL(8) LEVEL(4) LEVEL(2) LEVEL(1)
  if (me == 0) folds[get_group_id(0)] = mine;
}
#endif

#if WANT(grid_stride)
/* A loop over the whole grid, and a tree for a group of any size. */
FOLD(grid_stride) {
  SCRATCH(T, shares, 1);
  INDEX me = get_local_id(0);
  shares[me] = IDENTITY;
  for (INDEX at = get_global_id(0); at < n; at += get_global_size(0)) shares[me] = COMBINE(shares[me], values[at]);
  INDEX left = get_local_size(0);
  while (left > 1) {
    INDEX kept = (left + 1) / 2;
    SYNC;
    if (me + kept < left) shares[me] = COMBINE(shares[me], shares[me + kept]);
    left = kept;
  }
  if (me == 0) folds[get_group_id(0)] = shares[0];
}
#endif

#if WANT(chunks_then_serial)
/* For CPUs: a contiguous chunk an item, and the last item of a group of any size finishes alone. */
FOLD(chunks_then_serial) {
  SCRATCH(T, shares, 1);
  INDEX me = get_local_id(0), size = get_local_size(0), chunk = (n + get_global_size(0) - 1) / get_global_size(0);
  INDEX begin = get_global_id(0) * chunk, end = min((INDEX)n, begin + chunk);
  T mine = IDENTITY;
  for (INDEX at = begin; at < end; at++) mine = COMBINE(mine, values[at]);
  shares[me] = mine;
  SYNC;
  if (me != size - 1) return;
  for (INDEX other = 0; other < me; other++) mine = COMBINE(mine, shares[other]);
  folds[get_group_id(0)] = mine;
}
#endif

#if WANT(butterfly)
/* Every item ends with the fold: it reads its partner's value, waits, and overwrites its own. */
FOLD(butterfly) {
  SCRATCH(T, shares, 1);
  INDEX me = get_local_id(0), size = get_local_size(0);
  shares[me] = get_global_id(0) < n ? values[get_global_id(0)] : IDENTITY;
  SYNC;
  for (INDEX bit = 1; bit < size; bit <<= 1) {
    T theirs = shares[me ^ bit];
    SYNC;
    shares[me] = COMBINE(shares[me], theirs);
    SYNC;
  }
  if (me == (get_group_id(0) + n) % size) folds[get_group_id(0)] = shares[me];
}
#endif

#if APART(vector_loads)
T fold_of_group(local T *shares, T mine) {
  INDEX me = get_local_id(0), span = get_local_size(0);
  shares[me] = mine;
  do {
    SYNC;
    span /= 2;
    if (me < span) shares[me] = COMBINE(shares[me], shares[me + span]);
  } while (span > 0);
  return shares[0];
}

/* Four values a load, a scalar tail, and the barriers inside a helper. */
FOLD(vector_loads) {
  SCRATCH(T, shares, 1);
  T even = IDENTITY, odd = IDENTITY;
  INDEX quad = get_global_id(0);
  for (; quad < n / 4; quad += get_global_size(0)) {
    VECTOR(4) four = vload4(quad, values);
    even = COMBINE(even, COMBINE(four.x, four.z));
    odd = COMBINE(odd, COMBINE(four.y, four.w));
  }
  for (INDEX at = 4 * quad; at < n; at++) even = COMBINE(even, values[at]);
  T all = fold_of_group(shares, COMBINE(even, odd));
  if (get_local_id(0) == 0) folds[get_group_id(0)] = all;
}
#endif

#if APART(atomics) && T_BYTES == 4
/* Floating point, and products, have no atomic function of their own. */
#if T_PRECISION || defined(OP_MUL)
#define MERGE(space, cell, value)                                                                             \
  for (uint guess = as_uint(IDENTITY), found;; guess = found) {                                               \
    found = atomic_cmpxchg((volatile space uint *)(cell), guess, as_uint(COMBINE(PASTE(as_, T)(guess), value))); \
    if (found == guess) break;                                                                                \
  }
#elif defined(OP_ADD)
#define MERGE(space, cell, value) atomic_add(cell, value);
#elif defined(OP_MIN)
#define MERGE(space, cell, value) atomic_min(cell, value);
#else
#define MERGE(space, cell, value) atomic_max(cell, value);
#endif

/* Items merge into one local cell, and groups of any size into folds[0], which starts as the identity. */
FOLD(atomics) {
  SCRATCH(T, merged, 1);
  if (get_local_id(0) == 0) merged[0] = IDENTITY;
  T mine = IDENTITY;
  for (INDEX at = get_global_id(0); at < n; at += get_global_size(0)) mine = COMBINE(mine, values[at]);
  SYNC;
  MERGE(local, merged, mine)
  SYNC;
  if (get_local_id(0) == 0) {
    MERGE(global, folds, merged[0])
  }
}
#endif
