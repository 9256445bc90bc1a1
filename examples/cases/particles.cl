#include "particle.h"

kernel void move(global particle *p, global half *height, float3 step) {
  size_t i = get_global_id(0);
  if (p[i].alive) p[i].position += step;
  vstore_half(p[i].position.z, i, height);
}
