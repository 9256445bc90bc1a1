#ifndef STEP
#define STEP 1
#endif
typedef struct { char tag; float weight; } item;

kernel void add(global int *v) { v[get_global_id(0)] += STEP; }
kernel void grow(global item *p) { p->weight *= 1.5f; }
kernel void greet(void) { printf("item %d\n", (int)get_global_id(0)); }

#define MAKE(name) kernel void name(global int *v) { *v = 1; }
MAKE(made)
