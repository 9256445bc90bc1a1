#pragma once

typedef struct {
  float3 position;
  int id;
  uchar alive;
} particle;
