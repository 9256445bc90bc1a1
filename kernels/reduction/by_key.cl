{{include "scalar/prelude.cl"}}
{{include "reduction/scratch.cl"}}

/* One group folds each run of equal neighbouring keys, and writes the runs' keys, their folds and their number. */
#define BY_KEY(name)                                                                                \
  kernel void name(global uint *runs, global int *run_keys, global T *folds, global const int *keys, \
                   global const T *values, uint n, local ulong *passed)
#define STARTS_RUN(at) ((at) == 0 || keys[at] != keys[(at) - 1])
#define ENDS_RUN(at) ((at) == n - 1 || keys[at] != keys[(at) + 1])

/* Items count the runs that start in their chunks, and then follow each to its end. */
BY_KEY(walk_from_heads) {
  SCRATCH(uint, heads, 1);
  INDEX me = get_local_id(0), size = get_local_size(0), chunk = (n + size - 1) / size;
  INDEX begin = me * chunk, end = min(begin + chunk, (INDEX)n);
  uint mine = 0, run = 0;
  for (INDEX at = begin; at < end; at++) mine += STARTS_RUN(at);
  heads[me] = mine;
  SYNC;
  for (INDEX other = 0; other < me; other++) run += heads[other];
  if (me == size - 1) *runs = run + mine;
  for (INDEX at = begin; at < end; at++) {
    if (!STARTS_RUN(at)) continue;
    T fold = values[at];
    for (INDEX next = at + 1; next < n && keys[next] == keys[at]; next++) fold = COMBINE(fold, values[next]);
    run_keys[run] = keys[at];
    folds[run++] = fold;
  }
}

/* A stretch of the input: how many runs start in it, and the fold since the last start. */
typedef struct {
  uint heads;
  T open;
} stretch;

stretch followed_by(stretch first, stretch second) {
  if (second.heads == 0) second.open = COMBINE(first.open, second.open);
  second.heads += first.heads;
  return second;
}

/* A scan of stretches, whose operator does not commute, a tile at a time. */
BY_KEY(segmented_scan) {
  SCRATCH(stretch, row, 1);
  INDEX me = get_local_id(0), size = get_local_size(0);
  const stretch empty = {0, IDENTITY};
  stretch carry = empty;
  for (INDEX first = 0; first < n; first += size) {
    INDEX at = first + me;
    stretch mine = empty;
    if (at < n) {
      mine.heads = STARTS_RUN(at);
      mine.open = values[at];
    }
    row[me] = mine;
    SYNC;
    for (INDEX gap = 1; gap < size; gap *= 2) {
      if (me >= gap) mine = followed_by(row[me - gap], mine);
      SYNC;
      row[me] = mine;
      SYNC;
    }
    mine = followed_by(carry, mine);
    if (at < n && ENDS_RUN(at)) {
      run_keys[mine.heads - 1] = keys[at];
      folds[mine.heads - 1] = mine.open;
    }
    carry = followed_by(carry, row[size - 1]);
    SYNC;
  }
  if (me == 0) *runs = carry.heads;
}

/* The same scan with its fields in two arrays, and the carry in local memory. */
BY_KEY(flags_and_values) {
  local uint heads[256], runs_before;
  local T carried;
  SCRATCH(T, opens, 1);
  INDEX me = get_local_id(0), size = get_local_size(0);
  if (me == 0) {
    runs_before = 0;
    carried = IDENTITY;
  }
  for (INDEX tile = 0; tile < (n + size - 1) / size; tile++) {
    INDEX at = tile * size + me;
    bool inside = at < n;
    heads[me] = inside && STARTS_RUN(at);
    opens[me] = inside ? values[at] : IDENTITY;
    SYNC;
    for (INDEX gap = 1; gap < size; gap *= 2) {
      uint heads_behind = me >= gap ? heads[me - gap] : 0;
      T open_behind = me >= gap ? opens[me - gap] : IDENTITY;
      SYNC;
      if (heads[me] == 0) opens[me] = COMBINE(open_behind, opens[me]);
      heads[me] += heads_behind;
      SYNC;
    }
    uint run = runs_before + heads[me];
    T fold = heads[me] == 0 ? COMBINE(carried, opens[me]) : opens[me];
    SYNC;
    if (me == size - 1) {
      runs_before = run;
      carried = fold;
    }
    if (inside && ENDS_RUN(at)) {
      run_keys[run - 1] = keys[at];
      folds[run - 1] = fold;
      if (at == n - 1) *runs = run;
    }
  }
}
