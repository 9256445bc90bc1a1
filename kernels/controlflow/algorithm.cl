/* What work-groups really do together. in has n values, so the last group may be partly idle. */
kernel void ${name}(global ${type} *out, global const ${type} *in, int n) {
  local ${type} row[2 * ${local} + 2];
  int me = get_local_id(0), at = get_global_id(0), size = ${size};
  ${type} mine = at < n ? in[at] : 0;
  ${algorithm}
  if (at < n) out[at] = mine;
}

/*@ type: int float */
/*@ local: 4 16 64 */
/*@ size=queried */ get_local_size(0)
/*@ size=literal */ ${local}

/*@ algorithm=halo-stencil */ for (int k = me; k < size + 2; k += size) {
    int from = at - me + k - 1;
    row[k] = from >= 0 && from < n ? in[from] : 0;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  mine = row[me] - 2 * row[me + 1] + 3 * row[me + 2];
/*@ algorithm=repeated-stencil */ local ${type} *from = row, *to = row + size;
  from[me] = mine;
  for (int step = 0; step < 3; step++) {
    barrier(CLK_LOCAL_MEM_FENCE);
    to[me] = me > 0 && me < size - 1 ? from[me - 1] + 2 * from[me + 1] : from[me];
    local ${type} *spare = from;
    from = to;
    to = spare;
  }
  mine = from[me];
/*@ algorithm=bitonic-sort */ row[me] = mine;
  for (int run = 2; run <= size; run *= 2)
    for (int gap = run / 2; gap > 0; gap /= 2) {
      barrier(CLK_LOCAL_MEM_FENCE);
      int partner = me ^ gap;
      if (partner > me && (row[me] > row[partner]) == ((me & run) == 0)) {
        ${type} spare = row[me];
        row[me] = row[partner];
        row[partner] = spare;
      }
    }
  barrier(CLK_LOCAL_MEM_FENCE);
  mine = row[me];
/*@ algorithm=odd-even-sort */ for (int pass = 0; pass < size; pass++) {
    row[me] = mine;
    barrier(CLK_LOCAL_MEM_FENCE);
    int partner = (me + pass) % 2 == 0 ? me + 1 : me - 1;
    if (partner >= 0 && partner < size) mine = partner > me ? min(mine, row[partner]) : max(mine, row[partner]);
    barrier(CLK_LOCAL_MEM_FENCE);
  }
/*@ algorithm=rank-sort */ row[me] = mine;
  barrier(CLK_LOCAL_MEM_FENCE);
  int rank = 0;
  for (int k = 0; k < size; k++) rank += row[k] < mine || (row[k] == mine && k < me);
  barrier(CLK_LOCAL_MEM_FENCE);
  row[rank] = mine;
  barrier(CLK_LOCAL_MEM_FENCE);
  mine = row[me];
/*@ algorithm=doubling-scan */ row[me] = mine;
  for (int gap = 1; gap < size; gap *= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    ${type} left = me >= gap ? row[me - gap] : 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    row[me] += left;
  }
  mine = row[me];
/*@ algorithm=tree-scan */ row[me] = mine;
  for (int gap = 1; gap < size; gap *= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if ((me + 1) % (2 * gap) == 0) row[me] += row[me - gap];
  }
  if (me == size - 1) row[me] = 0;
  for (int gap = size / 2; gap > 0; gap /= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if ((me + 1) % (2 * gap) == 0) {
      ${type} left = row[me - gap];
      row[me - gap] = row[me];
      row[me] += left;
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  mine = row[me];
/*@ algorithm=hadamard */ for (int gap = 1; gap < size; gap *= 2) {
    row[me] = mine;
    barrier(CLK_LOCAL_MEM_FENCE);
    mine = (me & gap) != 0 ? row[me ^ gap] - mine : mine + row[me ^ gap];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
/*@ algorithm=stockham */ row[me] = mine;
  row[me + size] = me;
  for (int span = 1; span <= size; span *= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    int k = me & (span - 1), to = 2 * (me - k) + k;
    ${type} a = row[me], b = (k % 3 - 1) * row[me + size];
    barrier(CLK_LOCAL_MEM_FENCE);
    row[to] = a + b;
    row[to + span] = a - b;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  mine = row[me] + 3 * row[me + size];
/*@ algorithm=transpose */ row[me % 2 * (size / 2 + 1) + me / 2] = mine;
  barrier(CLK_LOCAL_MEM_FENCE);
  mine = row[me + me / (size / 2)];
