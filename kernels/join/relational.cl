/* Equi-joins of two columns of keys. For row l on the left, a join writes the number of its partners to counts[l], and
   their rows on the right, in order, to partners from starts[l]. It never writes past starts[l + 1]. */
#define TABLES                                                                                                   \
  global uint *counts, global uint *partners, global const uint *starts, global const int *left, uint left_rows, \
      global const int *right, uint right_rows
#define MOST_ITEMS 128
#define NO_ROW UINT_MAX

void append(global uint *partners, global const uint *starts, uint l, uint found, uint r) {
  if (starts[l] + found < starts[l + 1]) partners[starts[l] + found] = r;
}

/* For partners that turn up in any order. */
void insert(global uint *partners, global const uint *starts, uint l, uint found, uint r) {
  if (starts[l] + found >= starts[l + 1]) return;
  global uint *mine = partners + starts[l];
  for (; found > 0 && mine[found - 1] > r; found--) mine[found] = mine[found - 1];
  mine[found] = r;
}

kernel void nested_loop(TABLES) {
  uint l = get_global_id(0), found = 0;
  if (l >= left_rows) return;
  for (uint r = 0; r < right_rows; r++)
    if (right[r] == left[l]) append(partners, starts, l, found++, r);
  counts[l] = found;
}

/* The right side passes through local memory a tile at a time. Items without a row still help to load. */
kernel void block_nested_loop(TABLES) {
  local int tile[MOST_ITEMS];
  uint l = get_global_id(0), me = get_local_id(0), size = get_local_size(0), found = 0;
  bool has_row = l < left_rows;
  int key = has_row ? left[l] : 0;
  for (uint first = 0; first < right_rows; first += size) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (first + me < right_rows) tile[me] = right[first + me];
    barrier(CLK_LOCAL_MEM_FENCE);
    if (!has_row) continue;
    for (uint r = first; r < min(first + size, right_rows); r++)
      if (tile[r - first] == key) append(partners, starts, l, found++, r);
  }
  if (has_row) counts[l] = found;
}

/* One group writes the rows in order of key and then of row: a bitonic sort of pairs, padded to a power of two. */
kernel void sort_rows(global uint *order, global const int *keys, uint rows, uint padded, local int2 *pairs) {
  uint me = get_local_id(0), size = get_local_size(0);
  for (uint at = me; at < padded; at += size) pairs[at] = (int2)(at < rows ? keys[at] : INT_MAX, (int)at);
  for (uint run = 2; run <= padded; run *= 2)
    for (uint gap = run / 2; gap > 0; gap /= 2) {
      barrier(CLK_LOCAL_MEM_FENCE);
      for (uint pair = me; pair < padded / 2; pair += size) {
        uint low = 2 * pair - (pair & (gap - 1));
        int2 a = pairs[low], b = pairs[low + gap];
        bool falling = a.x > b.x || (a.x == b.x && a.y > b.y);
        if (falling == ((low & run) == 0)) {
          pairs[low] = b;
          pairs[low + gap] = a;
        }
      }
    }
  barrier(CLK_LOCAL_MEM_FENCE);
  for (uint at = me; at < rows; at += size) order[at] = pairs[at].y;
}

/* Each item finds where its four sorted left rows begin on the right, and merges from there. */
kernel void merge(TABLES, global const uint *left_order, global const uint *right_order) {
  uint begin = 4 * get_global_id(0), low = 0, high = right_rows;
  if (begin >= left_rows) return;
  while (low < high) {
    uint middle = (low + high) / 2;
    if (right[right_order[middle]] < left[left_order[begin]]) low = middle + 1;
    else high = middle;
  }
  for (uint at = begin; at < begin + 4 && at < left_rows; at++) {
    uint l = left_order[at], next;
    while (low < right_rows && right[right_order[low]] < left[l]) low++;
    for (next = low; next < right_rows && right[right_order[next]] == left[l]; next++)
      append(partners, starts, l, next - low, right_order[next]);
    counts[l] = next - low;
  }
}

/* The hash joins need atomics, which must not be able to fail the others. */
#ifdef HASH
uint slot_of(int key, uint slots) { return ((uint)key * 2654435761u >> 7) % slots; }

/* Open addressing. The table starts as NO_ROW, and has more slots than there are rows. */
kernel void build_open(global uint *table, uint slots, global const int *right, uint right_rows) {
  uint r = get_global_id(0);
  if (r >= right_rows) return;
  uint slot = slot_of(right[r], slots);
  for (uint tries = 0; tries < slots && atomic_cmpxchg(&table[slot], NO_ROW, r) != NO_ROW; tries++) slot = (slot + 1) % slots;
}

kernel void probe_open(TABLES, global const uint *table, uint slots) {
  uint l = get_global_id(0), found = 0;
  if (l >= left_rows) return;
  uint slot = slot_of(left[l], slots);
  for (uint tries = 0; tries < slots && table[slot] < right_rows; tries++) {
    if (right[table[slot]] == left[l]) insert(partners, starts, l, found++, table[slot]);
    if (++slot == slots) slot = 0;
  }
  counts[l] = found;
}

/* Each group chains the whole right side in local memory, and then probes. */
#define BUCKETS 31
kernel void local_chains(TABLES, local uint *next) {
  local uint heads[BUCKETS];
  uint l = get_global_id(0), me = get_local_id(0), size = get_local_size(0), found = 0;
  for (uint bucket = me; bucket < BUCKETS; bucket += size) heads[bucket] = NO_ROW;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (uint r = me; r < right_rows; r += size) next[r] = atomic_xchg(&heads[slot_of(right[r], BUCKETS)], r);
  barrier(CLK_LOCAL_MEM_FENCE);
  if (l >= left_rows) return;
  for (uint r = heads[slot_of(left[l], BUCKETS)], links = 0; r < right_rows && links < right_rows; r = next[r], links++)
    if (right[r] == left[l]) insert(partners, starts, l, found++, r);
  counts[l] = found;
}
#endif
