{{include "scalar/prelude.cl"}}

/* C = (A B) conj(s) s for complex matrices without gaps, where the scale s of an element is what C held before.
   The scale stays live across every barrier, and is used plain and negated on both sides of the last. */
typedef VECTOR(2) number;

number times_plus(number x, number y, number sum) {
  return (number)(fma(x.x, y.x, fma(-x.y, y.y, sum.x)), fma(x.x, y.y, fma(x.y, y.x, sum.y)));
}

kernel void scaled_product(global number *c, global const number *a, global const number *b, int m, int n, int k) {
  local number tile_a[TILE][TILE], tile_b[TILE][TILE];
  const number zero = (T)0;
  int x = get_local_id(0), y = get_local_id(1), column = get_global_id(0), row = get_global_id(1);
  bool inside = row < m && column < n;
  number scale = inside ? c[row * n + column] : zero, sum = zero;
  for (int first = 0; first < k; first += TILE) {
    tile_a[y][x] = row < m && first + x < k ? a[row * k + first + x] : zero;
    tile_b[y][x] = first + y < k && column < n ? b[(first + y) * n + column] : zero;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int i = 0; i < TILE; i++) sum = times_plus(tile_a[y][i], tile_b[i][x], sum);
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  tile_a[x][y] = times_plus((number)(scale.x, -scale.y), sum, zero);
  barrier(CLK_LOCAL_MEM_FENCE);
  if (inside) c[row * n + column] = times_plus(scale, tile_a[x][y], zero);
}
