{{include "scalar/prelude.cl"}}
{{include "reduction/scratch.cl"}}

/* Each kernel writes the inclusive scan of each block of the n values, a block being what one group takes. */
#define SCAN(name) kernel void name(global T *prefixes, global const T *values, uint n, local T *passed)
#define LOAD(at) ((at) < n ? values[at] : IDENTITY)
#define STORE(at, value) if ((at) < n) prefixes[at] = (value)

/* Hillis and Steele's scan in place: read a neighbour, wait, overwrite. */
SCAN(in_place) {
  SCRATCH(T, row, 1);
  INDEX me = get_local_id(0), at = get_global_id(0);
  row[me] = LOAD(at);
  SYNC;
  for (INDEX gap = 1; gap < get_local_size(0); gap *= 2) {
    T behind = me >= gap ? row[me - gap] : IDENTITY;
    SYNC;
    row[me] = COMBINE(behind, row[me]);
    SYNC;
  }
  STORE(at, row[me]);
}

/* The same with a row of identities in front in place of the guard, written out for groups up to 16. */
#define STEP(gap)               \
  behind = row[16 + me - gap];  \
  SYNC;                         \
  row[16 + me] = mine = COMBINE(behind, mine); \
  SYNC;
SCAN(padded_unrolled) {
  local T row[32];
  INDEX me = get_local_id(0), at = get_global_id(0);
  T mine = LOAD(at), behind;
  for (INDEX pad = me; pad < 16; pad += get_local_size(0)) row[pad] = IDENTITY;
  row[16 + me] = mine;
  SYNC;
  STEP(1) STEP(2) STEP(4) STEP(8)
  STORE(at, row[16 + me]);
}

/* The same between two rows, whose pointers swap. */
SCAN(double_buffered) {
  SCRATCH(T, rows, 2);
  INDEX me = get_local_id(0), size = get_local_size(0), at = get_global_id(0);
  local T *from = rows, *to = rows + size;
  from[me] = LOAD(at);
  for (INDEX gap = 1; gap < size; gap *= 2) {
    SYNC;
    if (me < gap) to[me] = from[me];
    else to[me] = COMBINE(from[me - gap], from[me]);
    local T *was = from;
    from = to;
    to = was;
  }
  STORE(at, from[me]);
}

/* Blelloch's sweeps up and down a tree, padded against bank conflicts. Two values an item, kept to the end. */
#define BANKED(at) ((at) + ((at) >> 4))
SCAN(up_and_down_sweep) {
  SCRATCH(T, tree, 3);
  INDEX me = get_local_id(0), size = get_local_size(0), at = get_group_id(0) * 2 * size + me, gap = 1;
  T low = LOAD(at), high = LOAD(at + size);
  tree[BANKED(me)] = low;
  tree[BANKED(me + size)] = high;
  for (INDEX busy = size; busy > 0; busy >>= 1, gap <<= 1) {
    SYNC;
    if (me < busy) {
      INDEX right = gap * (2 * me + 2) - 1;
      tree[BANKED(right)] = COMBINE(tree[BANKED(right - gap)], tree[BANKED(right)]);
    }
  }
  if (me == 0) tree[BANKED(2 * size - 1)] = IDENTITY;
  for (INDEX busy = 1; busy <= size; busy <<= 1) {
    gap >>= 1;
    SYNC;
    if (me < busy) {
      INDEX right = gap * (2 * me + 2) - 1;
      T left = tree[BANKED(right - gap)];
      tree[BANKED(right - gap)] = tree[BANKED(right)];
      tree[BANKED(right)] = COMBINE(tree[BANKED(right)], left);
    }
  }
  SYNC;
  STORE(at, COMBINE(tree[BANKED(me)], low));
  STORE(at + size, COMBINE(tree[BANKED(me + size)], high));
}

/* Each item scans four values in a private array, which waits while one item scans the totals. */
SCAN(raking) {
  SCRATCH(T, totals, 1);
  INDEX me = get_local_id(0), first = 4 * get_global_id(0);
  T mine[4], total = IDENTITY;
  for (int i = 0; i < 4; i++) mine[i] = total = COMBINE(total, LOAD(first + i));
  totals[me] = total;
  SYNC;
  if (me == 0) {
    T before = IDENTITY;
    for (INDEX item = 0; item < get_local_size(0); item++) {
      T theirs = totals[item];
      totals[item] = before;
      before = COMBINE(before, theirs);
    }
  }
  SYNC;
  for (int i = 0; i < 4 && first + i < n; i++) prefixes[first + i] = COMBINE(totals[me], mine[i]);
}

/* One group walks the whole input, with Sklansky's scan for each tile. The carry is read just before it is overwritten. */
SCAN(running_carry) {
  SCRATCH(T, row, 1);
  INDEX me = get_local_id(0), size = get_local_size(0);
  T carry = IDENTITY;
  for (INDEX first = 0; first < n; first += size) {
    row[me] = LOAD(first + me);
    SYNC;
    for (INDEX bit = 1; bit < size; bit <<= 1) {
      if (me & bit) row[me] = COMBINE(row[(me & ~(bit - 1)) - 1], row[me]);
      SYNC;
    }
    STORE(first + me, COMBINE(carry, row[me]));
    carry = COMBINE(carry, row[size - 1]);
    SYNC;
  }
}

/* The other two steps of a scan in several passes, for blocks as large as the group. */
kernel void gather_totals(global T *totals, global const T *prefixes, uint n) {
  INDEX at = get_global_id(0);
  if (at == n - 1 || (at < n && get_local_id(0) == get_local_size(0) - 1)) totals[get_group_id(0)] = prefixes[at];
}

kernel void spread_totals(global T *prefixes, global const T *totals, uint n) {
  local T before;
  if (get_group_id(0) == 0) return;
  if (get_local_id(0) == 0) before = totals[get_group_id(0) - 1];
  SYNC;
  STORE(get_global_id(0), COMBINE(before, prefixes[get_global_id(0)]));
}
