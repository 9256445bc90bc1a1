{{include "scalar/prelude.cl"}}

/* Each kernel copies a strided array of up to four dimensions into a window of a larger one. EXTENT is the type that
   shapes are kept in. The first dimension is contiguous. */
typedef struct {
  EXTENT extent[4], stride[4], offset;
} layout;

typedef struct {
  EXTENT at[4];
} corner;

#define COPY(name) \
  kernel void name(global T *out, layout to, global const T *in, layout from, corner start, int tiles_x, int tiles_y)

/* Groups are tiles_x by tiles_y for each plane; the third and fourth coordinates are folded into the group ids. */
#define TILE_COORDINATES                                                                     \
  const int z = get_group_id(0) / tiles_x, w = get_group_id(1) / tiles_y;                    \
  const int tile_x = get_group_id(0) - z * tiles_x, tile_y = get_group_id(1) - w * tiles_y;  \
  const int first_x = get_local_id(0) + tile_x * get_local_size(0);                          \
  const int first_y = get_local_id(1) + tile_y * get_local_size(1);
#define IN(x, y, z, w) in[from.offset + (w) * from.stride[3] + (z) * from.stride[2] + (y) * from.stride[1] + (x)]
#define OUT(x, y, z, w) out[to.offset + (w) * to.stride[3] + (z) * to.stride[2] + (y) * to.stride[1] + (x)]
#define MOVE(x, y, z, w) OUT(x + start.at[0], y + start.at[1], z + start.at[2], w + start.at[3]) = IN(x, y, z, w)

#if WANT(tile_loops)
/* Few tiles, each item striding over the plane. */
COPY(tile_loops) {
  TILE_COORDINATES
  const int step_x = tiles_x * get_local_size(0), step_y = tiles_y * get_local_size(1);
  for (int y = first_y; y < from.extent[1]; y += step_y)
    for (int x = first_x; x < from.extent[0]; x += step_x) MOVE(x, y, z, w);
}
#endif

#if WANT(guarded_tile_loops)
/* The same under a guard on the plane, with pointers that advance. */
COPY(guarded_tile_loops) {
  TILE_COORDINATES
  if (z < from.extent[2] && w < from.extent[3]) {
    in = &IN(0, 0, z, w);
    out = &OUT(start.at[0], start.at[1], z + start.at[2], w + start.at[3]);
    for (EXTENT y = first_y; y < from.extent[1]; y += tiles_y * get_local_size(1)) {
      global const T *source = in + y * from.stride[1];
      global T *target = out + y * to.stride[1];
      for (EXTENT x = first_x; x < from.extent[0]; x += tiles_x * get_local_size(0)) target[x] = source[x];
    }
  }
}
#endif

#if WANT(element_per_item)
/* Enough tiles for the whole source, and items past its edges return. */
COPY(element_per_item) {
  TILE_COORDINATES
  if (first_x >= from.extent[0] || first_y >= from.extent[1]) return;
  MOVE(first_x, first_y, z, w);
}
#endif

#if WANT(shifted_window)
/* A three-dimensional range over the whole output. Each item asks whether its element lies in the source. */
COPY(shifted_window) {
  const int x = (int)get_group_id(0) * (int)get_local_size(0) + (int)get_local_id(0) - (int)start.at[0];
  const int y = (int)get_global_id(1) - (int)start.at[1], z = (int)get_global_id(2) - (int)start.at[2];
  if (x >= 0 && x < from.extent[0] && y >= 0 && y < from.extent[1] && z >= 0 && z < from.extent[2])
    for (int w = 0; w < from.extent[3]; w++) MOVE(x, y, z, w);
}
#endif

#if WANT(flat_index)
EXTENT locate(layout array, corner shift, layout counted, EXTENT flat, int rank) {
  EXTENT at = array.offset;
  for (int d = 0; d < rank; d++) {
    at += (flat % counted.extent[d] + shift.at[d]) * array.stride[d];
    flat /= counted.extent[d];
  }
  return at;
}

/* One index, taken apart by a helper that gets the structs by value and indexes them at run time. */
COPY(flat_index) {
  const corner origin = { {0, 0, 0, 0} };
  const EXTENT count = from.extent[0] * from.extent[1] * from.extent[2] * from.extent[3];
  const EXTENT items = get_global_size(0) * get_global_size(1);
  int rank = 4;
  while (rank > 1 && to.extent[rank - 1] == 1) rank--;
  for (EXTENT flat = get_global_id(1) * get_global_size(0) + get_global_id(0); flat < count; flat += items)
    out[locate(to, start, from, flat, rank)] = in[locate(from, origin, from, flat, rank)];
}
#endif

#if WANT(staged)
/* Through local memory, where each element is written out by another item than read it. Groups have at most 256 items. */
COPY(staged) {
  local T tile[256];
  TILE_COORDINATES
  const int width = get_local_size(0), height = get_local_size(1), me = get_local_id(1) * width + get_local_id(0);
  if (first_x < from.extent[0] && first_y < from.extent[1]) tile[me] = IN(first_x, first_y, z, w);
  barrier(CLK_LOCAL_MEM_FENCE);
  const int column = me / height, row = me % height, x = tile_x * width + column, y = tile_y * height + row;
  if (x < from.extent[0] && y < from.extent[1])
    OUT(x + start.at[0], y + start.at[1], z + start.at[2], w + start.at[3]) = tile[row * width + column];
}
#endif
