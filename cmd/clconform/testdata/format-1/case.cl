typedef struct { char tag; float2 at; } point;
kernel void mixed(global point *points, global float *weights, float3 shift, local int *room) {}
