{{include "scalar/prelude.cl"}}

/* C = alpha A B + beta C, where A is m by k and B is k by n, in rows. Groups are TILE by TILE. */
#define PLACING(p) int p##_offset, int p##_pitch, int p##_batch_pitch
#define OPERANDS \
  global T *c, PLACING(c), global const T *a, PLACING(a), global const T *b, PLACING(b), int m, int n, int k, int alpha, int beta
#define A(row, column) a[a_offset + (row) * a_pitch + (column)]
#define B(row, column) b[b_offset + (row) * b_pitch + (column)]
#define C(row, column) c[c_offset + (row) * c_pitch + (column)]
#define A_OR_0(row, column) ((row) < m && (column) < k ? A(row, column) : (T)0)
#define B_OR_0(row, column) ((row) < k && (column) < n ? B(row, column) : (T)0)
#define FINISH(row, column, sum) C(row, column) = beta ? (T)alpha * (sum) + (T)beta * C(row, column) : (T)alpha * (sum)
#define SYNC barrier(CLK_LOCAL_MEM_FENCE)
#if T_PRECISION
#define MULTIPLY_ADD fma
#else
#define MULTIPLY_ADD(x, y, sum) ((x) * (y) + (sum))
#endif

#if WANT(naive)
kernel void naive(OPERANDS) {
  int column = get_global_id(0), row = get_global_id(1);
  if (row >= m || column >= n) return;
  T sum = 0;
  for (int i = 0; i < k; i++) sum += A(row, i) * B(i, column);
  FINISH(row, column, sum);
}
#endif

#if WANT(local_tiled)
/* Tiles past an edge are filled with zeros. */
kernel void local_tiled(OPERANDS) {
  local T tile_a[TILE][TILE], tile_b[TILE][TILE];
  int x = get_local_id(0), y = get_local_id(1), column = get_group_id(0) * TILE + x, row = get_group_id(1) * TILE + y;
  T sum = 0;
  for (int first = 0; first < k; first += TILE) {
    tile_a[y][x] = A_OR_0(row, first + x);
    tile_b[y][x] = B_OR_0(first + y, column);
    SYNC;
    for (int i = 0; i < TILE; i++) sum += tile_a[y][i] * tile_b[i][x];
    SYNC;
  }
  if (row < m && column < n) FINISH(row, column, sum);
}
#endif

#if WANT(prefetched)
/* The next tile waits in private variables, and two buffers leave one barrier a round. */
kernel __attribute__((reqd_work_group_size(TILE, TILE, 1))) void prefetched(OPERANDS) {
  local T tiles_a[2][TILE * TILE], tiles_b[2][TILE * TILE];
  uint x = get_local_id(0), y = get_local_id(1), column = get_global_id(0), row = get_global_id(1), first = 0, side = 0;
  T sum = 0, next_a = A_OR_0(row, x), next_b = B_OR_0(y, column);
  do {
    tiles_a[side][y * TILE + x] = next_a;
    tiles_b[side][y * TILE + x] = next_b;
    first += TILE;
    if (first < k) {
      next_a = A_OR_0(row, first + x);
      next_b = B_OR_0(first + y, column);
    }
    SYNC;
#pragma unroll
    for (int i = 0; i < TILE; i++) sum = MULTIPLY_ADD(tiles_a[side][y * TILE + i], tiles_b[side][i * TILE + x], sum);
    side ^= 1;
  } while (first < k);
  if (row < m && column < n) FINISH(row, column, sum);
}
#endif

#if APART(register_blocked)
/* Each item keeps 2 rows by 3 columns of C, a tile apart, in a private array. */
kernel void register_blocked(OPERANDS) {
  local T tile_a[2 * TILE][TILE + 1], tile_b[TILE][3 * TILE];
  int x = get_local_id(0), y = get_local_id(1), left = get_group_id(0) * 3 * TILE, top = get_group_id(1) * 2 * TILE;
  T sums[2][3] = { {0} };
  for (int first = 0; first < k; first += TILE) {
    SYNC;
    for (int r = y; r < 2 * TILE; r += TILE) tile_a[r][x] = A_OR_0(top + r, first + x);
    for (int s = x; s < 3 * TILE; s += TILE) tile_b[y][s] = B_OR_0(first + y, left + s);
    SYNC;
    for (int i = 0; i < min(TILE, k - first); i++) {
      T of_b[3];
      for (int s = 0; s < 3; s++) of_b[s] = tile_b[i][x + s * TILE];
      for (int r = 0; r < 2; r++)
        for (int s = 0; s < 3; s++) sums[r][s] += tile_a[y + r * TILE][i] * of_b[s];
    }
  }
  for (int r = 0; r < 2; r++)
    for (int s = 0; s < 3; s++) {
      int row = top + y + r * TILE, column = left + x + s * TILE;
      if (m - row > 0 && n - column > 0) FINISH(row, column, sums[r][s]);
    }
}
#endif

#if APART(vectorised)
/* Four columns an item, and two steps of k a round. The right edge and an odd k are done in scalars. */
kernel void vectorised(OPERANDS) {
  int column = 4 * get_global_id(0), row = get_global_id(1);
  if (row >= m) return;
  if (column + 3 < n) {
    VECTOR(4) sum = (T)0;
    int i = 0;
    for (; i + 1 < k; i += 2) {
      VECTOR(2) pair = vload2(0, &A(row, i));
      sum += pair.xxxx * vload4(0, &B(i, column)) + pair.y * vload4(0, &B(i + 1, column));
    }
    if (i < k) sum += A(row, i) * vload4(0, &B(i, column));
    sum *= (T)alpha;
    if (beta) sum += (T)beta * vload4(0, &C(row, column));
    vstore4(sum, 0, &C(row, column));
    return;
  }
  for (; column < n; column++) {
    T sum = 0;
    for (int i = 0; i < k; i++) sum += A(row, i) * B(i, column);
    FINISH(row, column, sum);
  }
}
#endif

#if APART(transposed)
typedef struct {
  int offset, pitch;
} placing;

void load_tile(local T (*tile)[TILE + 1], global const T *from, placing p, int top, int left, int rows, int columns, bool turned) {
  int x = get_local_id(0), y = get_local_id(1);
  if (turned) tile[x][y] = top + x < rows && left + y < columns ? from[p.offset + (left + y) * p.pitch + top + x] : (T)0;
  else tile[y][x] = top + y < rows && left + x < columns ? from[p.offset + (top + y) * p.pitch + left + x] : (T)0;
}

/* Either input may be stored in columns, and is turned on its way into local memory. */
kernel void transposed(OPERANDS, int a_turned, int b_turned) {
  local T tile_a[TILE][TILE + 1], tile_b[TILE][TILE + 1];
  size_t x = get_local_id(0), y = get_local_id(1);
  int left = get_group_id(0) * TILE, top = get_group_id(1) * TILE;
  placing pa = {a_offset, a_pitch}, pb = {b_offset, b_pitch};
  T sum = 0;
  for (int first = 0; first < k; first += TILE) {
    load_tile(tile_a, a, pa, top, first, m, k, a_turned);
    load_tile(tile_b, b, pb, first, left, k, n, b_turned);
    SYNC;
    for (int i = 0; i < TILE; i++) sum += tile_a[y][i] * tile_b[i][x];
    SYNC;
  }
  if (top + y < m && left + x < n) FINISH(top + y, left + x, sum);
}
#endif

#if WANT(batched)
/* The third dimension picks the matrices. Only A goes through local memory, and idle items skip the arithmetic. */
kernel void batched(OPERANDS) {
  local T tile_a[TILE][TILE];
  int x = get_local_id(0), y = get_local_id(1), column = get_global_id(0), row = get_global_id(1);
  a += get_group_id(2) * a_batch_pitch;
  b += get_global_id(2) * b_batch_pitch;
  c += get_global_id(2) * c_batch_pitch;
  bool busy = row < m && column < n;
  T sum = 0;
  for (int left = k; left > 0; left -= TILE) {
    if (row < m && x < left) tile_a[y][x] = A(row, k - left + x);
    SYNC;
    if (busy)
      for (int i = 0; i < TILE && i < left; i++) sum = MULTIPLY_ADD(tile_a[y][i], B(k - left + i, column), sum);
    SYNC;
  }
  if (busy) FINISH(row, column, sum);
}
#endif

#if WANT(split_k)
/* A row of the group shares each dot product, as in a product of a matrix and a vector. */
kernel void split_k(OPERANDS) {
  local T shares[TILE][TILE];
  int x = get_local_id(0), y = get_local_id(1), column = get_group_id(0), row = get_global_id(1);
  T sum = 0;
  if (row < m)
    for (int i = x; i < k; i += TILE) sum += A(row, i) * B(i, column);
  shares[y][x] = sum;
  for (int gap = 1; gap < TILE; gap *= 2) {
    SYNC;
    if (x % (2 * gap) == 0 && x + gap < TILE) shares[y][x] += shares[y][x + gap];
  }
  if (x == 0 && row < m) FINISH(row, column, shares[y][0]);
}
#endif
