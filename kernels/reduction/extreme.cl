{{include "scalar/prelude.cl"}}
{{include "reduction/scratch.cl"}}

/* One group finds where the least or greatest of n values first is. */
#define FIND(name) kernel void name(global uint *where, global const T *values, uint n, local ulong *passed)
#ifdef OP_MIN
#define BEATS <
#else
#define BEATS >
#endif

#if APART(struct_pairs)
typedef struct {
  T value;
  uint at;
} entry;

entry better(entry a, entry b) {
  if (b.value BEATS a.value || (b.value == a.value && b.at < a.at)) a = b;
  return a;
}

/* Pairs travel as structs: by value to a helper, and through local memory. */
FIND(struct_pairs) {
  SCRATCH(entry, entries, 1);
  INDEX me = get_local_id(0);
  entry best = {IDENTITY, UINT_MAX};
  for (INDEX at = me; at < n; at += get_local_size(0)) {
    entry next = {values[at], (uint)at};
    best = better(best, next);
  }
  entries[me] = best;
  for (INDEX span = get_local_size(0) / 2; span > 0; span /= 2) {
    SYNC;
    if (me < span) entries[me] = best = better(best, entries[me + span]);
  }
  if (me == 0) *where = best.at;
}
#endif

/* Values and positions sit in two arrays, and every item ends with the answer. */
FIND(parallel_arrays) {
  local uint places[256];
  SCRATCH(T, bests, 1);
  INDEX me = get_local_id(0), size = get_local_size(0);
  T best = values[0];
  uint place = 0;
  for (INDEX at = me; at < n; at += size)
    if (values[at] BEATS best) {
      best = values[at];
      place = at;
    }
  for (INDEX bit = size / 2; bit > 0; bit /= 2) {
    bests[me] = best;
    places[me] = place;
    SYNC;
    T other = bests[me ^ bit];
    uint other_place = places[me ^ bit];
    SYNC;
    if (other BEATS best || (other == best && other_place < place)) {
      best = other;
      place = other_place;
    }
  }
  if (me == size - 1) *where = place;
}

/* Only positions are kept, with -1 for none; the values are looked up again. */
FIND(positions_only) {
  SCRATCH(int, places, 1);
  int me = get_local_id(0), size = get_local_size(0), chunk = (n + size - 1) / size, place = -1;
  for (int at = me * chunk; at < (me + 1) * chunk; at++) {
    if (at >= n) break;
    if (place < 0 || values[at] BEATS values[place]) place = at;
  }
  places[me] = place;
  SYNC;
  for (int step = 1; step < size; step *= 2) {
    if ((me & (2 * step - 1)) == 0) {
      int later = places[me + step];
      if (later >= 0 && values[later] BEATS values[places[me]]) places[me] = later;
    }
    SYNC;
  }
  if (me == 0) *where = places[0];
}

#if APART(value_then_position)
/* A tree finds the value, and the items that hold it then bid for the position. */
FIND(value_then_position) {
  local uint first;
  SCRATCH(T, bests, 1);
  INDEX me = get_local_id(0), size = get_local_size(0);
  T best = IDENTITY;
  for (INDEX at = me; at < n; at += size) best = COMBINE(best, values[at]);
  bests[me] = best;
  if (me == 0) first = UINT_MAX;
  SYNC;
  for (INDEX span = size / 2; span > 0; span /= 2) {
    if (me < span) bests[me] = COMBINE(bests[me], bests[me + span]);
    SYNC;
  }
  if (best == bests[0])
    for (INDEX at = me; at < n; at += size)
      if (values[at] == best) {
        atomic_min(&first, (uint)at);
        break;
      }
  SYNC;
  if (me == 0) *where = first;
}
#endif
