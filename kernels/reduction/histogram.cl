/* Each kernel adds to counts[b] the number of the n samples that equal b. Those past the last bin are dropped. */
#define MOST_BINS 256
#define HISTOGRAM(name) kernel void name(global uint *counts, global const uchar *samples, int n, int bins)
#define EACH_SAMPLE(at) for (int at = get_global_id(0); at < n; at += get_global_size(0))
#define SHARE_OUT(at, count) for (int at = get_local_id(0); at < (count); at += get_local_size(0))

HISTOGRAM(global_atomics) {
  size_t at = get_global_id(0);
  while (at < n) {
    if (samples[at] < bins) atomic_inc(counts + samples[at]);
    at += get_global_size(0);
  }
}

HISTOGRAM(local_atomics) {
  local uint ours[MOST_BINS];
  SHARE_OUT(bin, bins) ours[bin] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  EACH_SAMPLE(at) {
    int bin = samples[at];
    if (bin >= bins) continue;
    atomic_inc(&ours[bin]);
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  SHARE_OUT(bin, bins) if (ours[bin] != 0) atomic_add(&counts[bin], ours[bin]);
}

/* Four copies spread the contention, and two 16-bit counters share each word. */
HISTOGRAM(packed_copies) {
  local uint copies[4][MOST_BINS / 2 + 1];
  SHARE_OUT(word, (bins + 1) / 2) for (int copy = 0; copy < 4; copy++) copies[copy][word] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  local uint *mine = copies[get_local_id(0) & 3];
  EACH_SAMPLE(at) {
    uchar bin = samples[at];
    if (bin < bins) atomic_add(mine + (bin >> 1), 1u << 16 * (bin & 1));
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  SHARE_OUT(bin, bins) {
    uint total = 0;
    for (int copy = 0; copy < 4; copy++) total += (ushort)(copies[copy][bin >> 1] >> 16 * (bin & 1));
    atomic_add(&counts[bin], total);
  }
}

/* A kilobyte of private counters, which stays live while the items take turns to add theirs to the group's. */
HISTOGRAM(private_counters) {
  local uint ours[MOST_BINS];
  uint mine[MOST_BINS];
  for (int bin = 0; bin < MOST_BINS; bin++) mine[bin] = 0;
  EACH_SAMPLE(at) mine[samples[at]]++;
  SHARE_OUT(bin, bins) ours[bin] = 0;
  int me = get_local_id(0), size = get_local_size(0);
  for (int turn = 0; turn < size; turn++) {
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int bin = (me + turn) % size; bin < bins; bin += size) ours[bin] += mine[bin];
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  SHARE_OUT(bin, bins) atomic_add(&counts[bin], ours[bin]);
}
