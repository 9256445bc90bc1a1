/* Libraries declare their local memory in the kernel or pass it in, and compilers know different things about the two.
   SCRATCH is an array with room for per_item elements for each work-item. */
#ifdef DECLARED_GROUP
#define SCRATCH(type, name, per_item) local type name[(per_item) * DECLARED_GROUP]
#else
#define SCRATCH(type, name, per_item) local type *name = (local type *)passed
#endif
#define SYNC barrier(CLK_LOCAL_MEM_FENCE)
