/* A five-point stencil over a width x height grid that does not fill its groups, guarded as code generators do it. */
kernel void ${name}(global int *out, global const int *in, int width, int height) {
  local int tile[10][10];
  int lx = get_local_id(0), ly = get_local_id(1), sx = get_local_size(0), sy = get_local_size(1);
  int x = sx * (int)get_group_id(0) + lx, y = sy * (int)get_group_id(1) + ly, sum = 0;
  ${fetch}
}

/*@ local: 8x8 4x3 1x5 */

/*@ inside=direct */ x < width && y < height
/*@ inside=affine */ -1 + -1 * x + width >= 0 && -1 + -1 * y + height >= 0

/*@ fetch=global */ if (${inside}) {
    if (x > 0) sum += in[y * width + x - 1];
    if (x + 1 < width) sum += 2 * in[y * width + x + 1];
    if (y > 0) sum += 3 * in[(y - 1) * width + x];
    if (y + 1 < height) sum += 4 * in[(y + 1) * width + x];
    out[y * width + x] = sum;
  }
/*@ fetch=tiled */ for (int pass = 1; pass <= 2; pass++) {
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int ty = ly; ty < sy + 2; ty += sy)
      for (int tx = lx; tx < sx + 2; tx += sx) {
        int fx = x - lx + tx - 1, fy = y - ly + ty - 1;
        tile[ty][tx] = fx >= 0 && fx < width && fy >= 0 && fy < height ? pass * in[fy * width + fx] : 0;
      }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (${inside})
      for (int d = 0; d <= 2; d++) sum += (d + 1) * tile[ly + 1][lx + d] + tile[ly + d][lx + 1];
  }
  if (${inside}) out[y * width + x] = sum;
