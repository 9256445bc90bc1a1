{{include "scalar/prelude.cl"}}
{{include "reduction/scratch.cl"}}

/* Reductions along one axis of a matrix, by two-dimensional groups whose sides are powers of two. */
typedef struct {
  int extent[2], pitch, offset;
} view;

#define ALONG(name) kernel void name(global T *out, global const T *values, view in, local T *passed)
#define AT(x, y) values[in.offset + (y) * in.pitch + (x)]

/* A row of the group for each row of the matrix. Rows past the end still meet the barriers. */
ALONG(rows) {
  SCRATCH(T, shares, 1);
  INDEX lane = get_local_id(0), width = get_local_size(0), y = get_global_id(1);
  local T *row = shares + get_local_id(1) * width;
  bool inside = y < in.extent[1];
  T mine = IDENTITY;
  for (INDEX x = lane; inside && x < in.extent[0]; x += width) mine = COMBINE(mine, AT(x, y));
  row[lane] = mine;
  SYNC;
  for (INDEX span = width / 2; span > 0; span /= 2) {
    if (lane < span) row[lane] = COMBINE(row[lane], row[lane + span]);
    SYNC;
  }
  if (inside && lane == 0) out[y] = row[0];
}

/* The tree runs along the group's second dimension. */
ALONG(columns) {
  SCRATCH(T, shares, 1);
  INDEX x = get_global_id(0), lane = get_local_id(1), width = get_local_size(0);
  local T *mine = shares + lane * width + get_local_id(0);
  *mine = IDENTITY;
  if (x < in.extent[0])
    for (INDEX y = lane; y < in.extent[1]; y += get_local_size(1)) *mine = COMBINE(*mine, AT(x, y));
  for (INDEX span = get_local_size(1) / 2; span > 0; span /= 2) {
    SYNC;
    if (lane < span) *mine = COMBINE(*mine, mine[span * width]);
  }
  if (lane == 0 && x < in.extent[0]) out[x] = *mine;
}

T across_row(local T *row, T mine, bool greatest) {
  INDEX lane = get_local_id(0);
  row[lane] = mine;
  SYNC;
  for (INDEX span = get_local_size(0) / 2; span > 0; span /= 2) {
    if (lane < span) row[lane] = greatest ? GREATEST(row[lane], row[lane + span]) : row[lane] + row[lane + span];
    SYNC;
  }
  T all = row[0];
  SYNC;
  return all;
}

/* The shape of softmax: a row's greatest value, then the sum of the distances from it, through the same memory.
   Each element becomes that sum plus its own distance. */
ALONG(two_folds_then_map) {
  SCRATCH(T, shares, 1);
  INDEX lane = get_local_id(0), width = get_local_size(0), y = get_global_id(1);
  INDEX length = y < in.extent[1] ? in.extent[0] : 0;
  local T *row = shares + get_local_id(1) * width;
  T top = T_LOWEST, total = 0;
  for (INDEX x = lane; x < length; x += width) top = GREATEST(top, AT(x, y));
  top = across_row(row, top, true);
  for (INDEX x = lane; x < length; x += width) total += top - AT(x, y);
  total = across_row(row, total, false);
  for (INDEX x = lane; x < length; x += width) out[y * length + x] = total + (top - AT(x, y));
}
